"""Readers for users' documents and tables, and for endpoints' replies."""
