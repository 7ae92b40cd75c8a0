"""What a browser fetches before the app runs, made small and put in order."""
