package protocol

import (
	"testing"

	"replaceguard/tests/fakeaws"
)

func TestInterfacesOfKubernetes(t *testing.T) {
	heldBy := func(n fakeaws.Interface, want []violation) scenario {
		return scenario{before: stack{generated}, change: stack{redescribed(generated)}, want: want, aws: func(c *cloud) {
			if n.Groups = []string{c.ids["web"]}; n.DeviceIndex > 0 {
				n.Instance = c.home.AddInstance(fakeaws.Instance{})
			}
			c.home.AddInterface(n)
		}}
	}
	leaked := warns("delete-blocked", "web", "deleted by hand", "!by itself")
	scenarios{
		"leaked":              heldBy(fakeaws.Interface{Description: "aws-K8S-i-1", Status: "available"}, leaked),
		"a leaked branch":     heldBy(fakeaws.Interface{Description: "aws-k8s-branch-eni", Type: "branch", Status: "available"}, leaked),
		"being detached":      heldBy(fakeaws.Interface{Description: "aws-K8S-i-1", DeviceIndex: 1, Detaching: true}, leaked),
		"on a node":           heldBy(fakeaws.Interface{Description: "aws-K8S-i-1", DeviceIndex: 1}, blocks("delete-blocked", "web", "attached to")),
		"a running pod's own": heldBy(fakeaws.Interface{Description: "aws-k8s-branch-eni", Type: "branch"}, warns("delete-blocked", "web", "pod", "!by itself")),
	}.run(t)
}
