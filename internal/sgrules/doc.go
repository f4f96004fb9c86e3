// Package sgrules models security group rules: which traffic they allow, and how AWS and the provider read them back.
//
// Suppose that a group's `ingress` has an entry for TCP port 443 whose `securityGroups` lists the group's own id. AWS
// accepts the rule, but the provider reads it back as `self: true`. The program and the state then differ, so every
// preview shows a change: the list never "settles". [Examine] finds such problems, and [Edits] rewrites the list into
// a form that allows the same traffic and does settle.
//
// An "entry" is one element of a group's inline `ingress` or `egress` list. A "source" is one CIDR block, prefix list
// or security group that an entry names, and for egress it is really a destination. AWS stores one permission for each
// source. [Inline] and [Standalone] return those permissions, so that a caller can find duplicates.
package sgrules
