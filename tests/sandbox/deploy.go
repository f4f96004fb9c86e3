package sandbox

import (
	"context"
	"encoding/json"
	"fmt"
	"path"

	"replaceguard/tests/fakeaws"
)

// Deploy creates the stack, runs the program without a pack, and puts the resources that it created into the fake AWS.
func (p *Project) Deploy(ctx context.Context, program string) error {
	if err := p.WriteProgram(program); err != nil {
		return err
	}
	for _, args := range [][]string{{"stack", "init", Stack}, {"up", "--yes", "--skip-preview"}} {
		if _, err := p.Pulumi(ctx, args...); err != nil {
			return err
		}
	}
	export, err := p.Command(ctx, "pulumi", "stack", "export").Output()
	if err != nil {
		return fmt.Errorf("pulumi stack export: %w", err)
	}
	var state struct {
		Deployment struct{ Resources []record }
	}
	if err := json.Unmarshal(export, &state); err != nil {
		return err
	}
	p.AWS.Edit(func(world *fakeaws.World) {
		for _, r := range state.Deployment.Resources {
			r.addTo(world)
		}
	})
	return nil
}

type record struct {
	URN, Type, ID string
	Outputs       struct {
		Name, VpcID, CidrBlock, SubnetID, Cluster string
		DesiredCount                              int
		SecurityGroups                            []string
		NetworkConfiguration                      struct{ Subnets, SecurityGroups []string }
	}
}

func (r record) addTo(world *fakeaws.World) {
	o := r.Outputs
	switch r.Type {
	case "aws:ec2/subnet:Subnet":
		world.AddSubnet(fakeaws.Subnet{ID: r.ID, VPC: o.VpcID, CIDR: o.CidrBlock})
	case "aws:ec2/securityGroup:SecurityGroup":
		world.AddGroup(fakeaws.Group{ID: r.ID, Name: o.Name, VPC: o.VpcID})
	case "aws:ec2/networkInterface:NetworkInterface":
		world.AddInterface(fakeaws.Interface{ID: r.ID, Subnet: o.SubnetID, Groups: o.SecurityGroups})
	case "aws:dynamodb/table:Table":
		// A program declares no items, so the table gets those that an application might have written.
		table := world.AddStore(fakeaws.Table, o.Name)
		table.Count, table.Bytes = 1200, 480_000
	case "aws:ecs/service:Service":
		world.AddService(fakeaws.Service{
			Cluster: path.Base(o.Cluster), Name: o.Name, Running: o.DesiredCount,
			Groups: o.NetworkConfiguration.SecurityGroups, Subnets: o.NetworkConfiguration.Subnets,
		})
	}
}
