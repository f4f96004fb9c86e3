package fakeaws

import "cmp"

// Endpoint is an interface VPC endpoint. Its state is "available" unless set.
type Endpoint struct {
	ID, VPC, Subnet, State string
	Groups                 []string
	// Managed is set when an AWS service created the endpoint.
	Managed bool
	Tags    map[string]string
}

// AddEndpoint returns the endpoint's id.
func (w *World) AddEndpoint(e Endpoint) string {
	e.ID = w.id(e.ID, "vpce")
	w.Endpoints = append(w.Endpoints, e)
	w.AddInterface(Interface{
		Description: "VPC Endpoint Interface " + e.ID,
		Type:        "vpc_endpoint",
		Requester:   "999999999999",
		Subnet:      e.Subnet,
		Groups:      e.Groups,
	})
	return e.ID
}

func (w *World) describeEndpoints(r *request) string {
	page, token := paged(r, ec2Pages, w.Endpoints, filtered(r, fields[Endpoint]{
		"vpc-endpoint-id": func(e *Endpoint) []string { return []string{e.ID} },
		"vpc-id":          func(e *Endpoint) []string { return []string{e.VPC} },
	}))
	return text("nextToken", token) + list("vpcEndpointSet", "item", page, func(e Endpoint) string {
		return text("vpcEndpointId", e.ID) +
			text("vpcId", e.VPC) +
			text("state", cmp.Or(e.State, "available")) +
			flag("requesterManaged", e.Managed) +
			tagSet(e.Tags)
	})
}
