# What umpire says of a query that the server refuses. docs/diagnosis.md describes the keys.
compile_error: '^([^:\n]+):(\d+): (.*)'
