package kinds

import (
	"replaceguard/internal/model"
	"replaceguard/internal/props"
)

var controlsAnything = model.Control{Scope: model.ControlsAnything}

// controllerTypes create instances, load balancers or interfaces that the stack does not list one by one.
var controllerTypes = []*model.Type{
	{
		Controls: controlsAnything,
		Tokens: []string{
			"aws:cloudformation/stack:Stack", "aws:cloudformation/stackSet:StackSet", "aws:elasticbeanstalk/environment:Environment",
			"aws:emr/cluster:Cluster", "aws:servicecatalog/provisionedProduct:ProvisionedProduct",
			"aws:cloudcontrol/resource:Resource", "aws:ecs/taskSet:TaskSet", "aws:lambda/invocation:Invocation",
		},
	},
	{
		// Deleting an EC2 Fleet or a Spot Fleet can leave its instances running, so it must not count as their owner.
		Tokens: []string{"aws:ec2/fleet:Fleet", "aws:ec2/spotFleetRequest:SpotFleetRequest"}, Controls: controlsAnything,
		Keys: func(string, func(string) props.Value) []string { return nil },
	},
}
