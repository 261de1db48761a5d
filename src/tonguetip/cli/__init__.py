"""The `tonguetip` command. Each subcommand is a module with `run(args)`, imported on use."""
