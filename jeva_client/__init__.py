"""The client side of jeva-services: `errors`, and the gRPC stubs in `v1`. Imports no torch."""
