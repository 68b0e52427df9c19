"""Generated from protos/jeva/v1 by `make stubs`."""
