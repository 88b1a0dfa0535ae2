"""The server, and what every request goes through: context, errors, security and workload."""
