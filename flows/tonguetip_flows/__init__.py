"""The pipeline: its stages, the Prefect flows that run them, and how they are run.

A flow's parameters are stored by Prefect, so none takes text or a name. Each acts on the
workspace in the current folder, which its caller has locked.
"""
