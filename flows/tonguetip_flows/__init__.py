"""The Prefect flows. They are thin, and nothing else imports Prefect.

A flow's parameters are stored by Prefect, so none takes text or a name. Each acts on the
workspace in the current folder.
"""
