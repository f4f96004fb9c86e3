runtime: go
description: Stops the updates that AWS would refuse, and warns of those that would destroy data.
