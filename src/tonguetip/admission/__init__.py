"""Which text a release may learn: decisions ship on the text it had, and new text must win."""
