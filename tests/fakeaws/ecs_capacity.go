package fakeaws

import (
	"maps"
	"slices"
)

// ClusterARN returns the ARN of the cluster of that name, which it adds if need be.
func (w *World) ClusterARN(name string) string {
	w.AddCluster(name)
	return w.arn("ecs", "cluster/"+name)
}

// AddCapacityProvider returns the provider's ARN.
func (w *World) AddCapacityProvider(name string) string {
	w.CapacityProviders = append(w.CapacityProviders, name)
	return w.arn("ecs", "capacity-provider/"+name)
}

func itself(name string) string { return name }

func (w *World) describeClusters(r *request) string {
	type cluster struct {
		ARN       string   `json:"clusterArn"`
		Name      string   `json:"clusterName"`
		Providers []string `json:"capacityProviders"`
	}
	return described(r, "clusters", 100, slices.Collect(maps.Keys(w.Clusters)), itself, func(name string) cluster {
		return cluster{w.arn("ecs", "cluster/"+name), name, w.Clusters[name].Providers}
	})
}

func (w *World) describeCapacityProviders(r *request) string {
	return described(r, "capacityProviders", 100, w.CapacityProviders, itself, func(name string) map[string]string {
		return map[string]string{
			"name":                name,
			"capacityProviderArn": w.arn("ecs", "capacity-provider/"+name),
			"status":              "ACTIVE",
		}
	})
}

func (w *World) listContainerInstances(r *request) string {
	page, token := paged(r, ecsPages, w.cluster(r).Instances, nil)
	arns := mapped(page, func(id string) string { return w.arn("ecs", "container-instance/"+id) })
	return arnPage("containerInstanceArns", arns, token)
}

func (w *World) describeContainerInstances(r *request) string {
	return described(r, "containerInstances", 100, w.cluster(r).Instances, itself, func(id string) map[string]string {
		return map[string]string{"ec2InstanceId": id}
	})
}
