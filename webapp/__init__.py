"""The site and the command line. `webapp.app:create_app` is public; all else is internal."""
