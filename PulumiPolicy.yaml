runtime: go
description: Stops updates that AWS would refuse because a resource is still in use.
