"""The JSON that the API and the page are sent."""
