package fakeaws

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

var elbService = &service{
	name:        "elasticloadbalancing",
	sdkID:       "ELASTIC_LOAD_BALANCING_V2",
	endpointKey: "elbv2",
	protocol:    queryProtocol,
	handlers: map[string]handler{
		"DescribeListenerCertificates":   (*World).describeListenerCertificates,
		"DescribeListeners":              (*World).describeListeners,
		"DescribeLoadBalancerAttributes": (*World).describeBalancerAttributes,
		"DescribeLoadBalancers":          (*World).describeBalancers,
		"DescribeRules":                  (*World).describeRules,
		"DescribeTargetGroups":           (*World).describeTargetGroups,
	},
}

var elbPages = pageLimits{"PageSize", 1, 400, 400}

// Balancer is a load balancer. Its type is "app", unless set to "net" or "gwy".
type Balancer struct {
	ARN, Name, Type, VPC string
	Groups, Subnets      []string
	Protected            bool
}

// Listener belongs to the Balancer with that ARN. It speaks HTTPS if it has a Certificate.
type Listener struct {
	ARN, Balancer string
	Port          int
	// Forward holds target group ARNs. With more than one, the action is a weighted forward.
	Forward []string
	Rules   []ListenerRule
	// Certificate is the default certificate, and Certificates are the additional ones.
	Certificate  string
	Certificates []string
}

// ListenerRule is a rule that forwards to the target groups in Forward.
type ListenerRule struct {
	ARN      string
	Priority int
	Forward  []string
}

// TargetGroup is a target group.
type TargetGroup struct{ ARN, Name, VPC string }

// AddBalancer returns the load balancer's ARN.
func (w *World) AddBalancer(b Balancer) string {
	b.Type, b.VPC = cmp.Or(b.Type, "app"), cmp.Or(b.VPC, DefaultVPC)
	b.ARN = cmp.Or(b.ARN, w.arn("elasticloadbalancing", "loadbalancer/"+b.Type+"/"+b.Name+"/"+w.hex(16)))
	w.Balancers = append(w.Balancers, b)
	_, path, _ := strings.Cut(b.ARN, ":loadbalancer/")
	kind := map[string]string{"net": "network_load_balancer", "gwy": "gateway_load_balancer"}[b.Type]
	for _, subnet := range orDefaultSubnet(b.Subnets) {
		w.AddInterface(Interface{
			Description: "ELB " + path,
			Type:        kind,
			Requester:   "amazon-elb",
			Subnet:      subnet,
			Groups:      b.Groups,
		})
	}
	return b.ARN
}

// AddListener returns the listener's ARN.
func (w *World) AddListener(l Listener) string {
	l.ARN = cmp.Or(l.ARN, strings.Replace(l.Balancer, ":loadbalancer/", ":listener/", 1)+"/"+w.hex(16))
	l.Port = cmp.Or(l.Port, 80)
	l.Rules = mapped(l.Rules, func(rule ListenerRule) ListenerRule {
		rule.ARN = cmp.Or(rule.ARN, strings.Replace(l.ARN, ":listener/", ":listener-rule/", 1)+"/"+w.hex(16))
		return rule
	})
	w.Listeners = append(w.Listeners, l)
	return l.ARN
}

// AddTargetGroup returns the group's ARN.
func (w *World) AddTargetGroup(group TargetGroup) string {
	group.ARN = cmp.Or(group.ARN, w.arn("elasticloadbalancing", "targetgroup/"+group.Name+"/"+w.hex(16)))
	group.VPC = cmp.Or(group.VPC, DefaultVPC)
	w.TargetGroups = append(w.TargetGroups, group)
	return group.ARN
}

// balancersWhere returns the load balancers that have a listener for which uses is true.
func (w *World) balancersWhere(uses func(Listener) bool) (arns []string) {
	for _, l := range w.Listeners {
		if uses(l) && !slices.Contains(arns, l.Balancer) {
			arns = append(arns, l.Balancer)
		}
	}
	return arns
}

func (w *World) describeBalancers(r *request) string {
	page, token := paged(r, elbPages, w.Balancers, nil)
	return text("NextMarker", token) + list("LoadBalancers", "member", page, func(b Balancer) string {
		return text("LoadBalancerArn", b.ARN) + text("LoadBalancerName", b.Name) + text("VpcId", b.VPC)
	})
}

func (w *World) describeBalancerAttributes(r *request) string {
	i := slices.IndexFunc(w.Balancers, func(b Balancer) bool { return b.ARN == r.Params.Get("LoadBalancerArn") })
	if i < 0 {
		return r.fail("LoadBalancerNotFound")
	}
	protection := text("Key", "deletion_protection.enabled") + flag("Value", w.Balancers[i].Protected)
	return element("Attributes", element("member", protection))
}

func (w *World) describeTargetGroups(r *request) string {
	page, token := paged(r, elbPages, w.TargetGroups, nil)
	return text("NextMarker", token) + list("TargetGroups", "member", page, func(g TargetGroup) string {
		balancers := w.balancersWhere(func(l Listener) bool {
			return slices.Contains(l.Forward, g.ARN) ||
				slices.ContainsFunc(l.Rules, func(rule ListenerRule) bool { return slices.Contains(rule.Forward, g.ARN) })
		})
		return text("TargetGroupArn", g.ARN) +
			text("TargetGroupName", g.Name) +
			text("VpcId", g.VPC) +
			texts("LoadBalancerArns", "member", balancers)
	})
}

func (w *World) describeListeners(r *request) string {
	balancer := r.Params.Get("LoadBalancerArn")
	if !slices.ContainsFunc(w.Balancers, func(b Balancer) bool { return b.ARN == balancer }) {
		return r.fail("LoadBalancerNotFound")
	}
	page, token := paged(r, elbPages, w.Listeners, func(l *Listener) bool { return l.Balancer == balancer })
	return text("NextMarker", token) + list("Listeners", "member", page, func(l Listener) string {
		protocol := text("Protocol", "HTTP")
		if l.Certificate != "" {
			protocol = text("Protocol", "HTTPS") +
				records("Certificates", "member", "CertificateArn", []string{l.Certificate})
		}
		return text("ListenerArn", l.ARN) +
			text("LoadBalancerArn", balancer) +
			number("Port", l.Port) + protocol + forward("DefaultActions", l.Forward)
	})
}

func forward(name string, groups []string) string {
	if len(groups) == 0 {
		return records(name, "member", "Type", []string{"fixed-response"})
	}
	action := text("Type", "forward") +
		element("ForwardConfig", records("TargetGroups", "member", "TargetGroupArn", groups))
	if len(groups) == 1 {
		action += text("TargetGroupArn", groups[0])
	}
	return element(name, element("member", action))
}

func (w *World) listener(r *request) Listener {
	for _, l := range w.Listeners {
		if l.ARN == r.Params.Get("ListenerArn") {
			return l
		}
	}
	r.fail("ListenerNotFound")
	return Listener{}
}

func (w *World) describeRules(r *request) string {
	l := w.listener(r)
	byDefault := ListenerRule{
		ARN:     strings.Replace(l.ARN, ":listener/", ":listener-rule/", 1) + "/default",
		Forward: l.Forward,
	}
	page, token := paged(r, elbPages, append(slices.Clip(l.Rules), byDefault), nil)
	return text("NextMarker", token) + list("Rules", "member", page, func(rule ListenerRule) string {
		priority := strconv.Itoa(rule.Priority)
		if rule.ARN == byDefault.ARN {
			priority = "default"
		}
		return text("RuleArn", rule.ARN) +
			text("Priority", priority) +
			flag("IsDefault", priority == "default") +
			forward("Actions", rule.Forward)
	})
}

func (w *World) describeListenerCertificates(r *request) string {
	l := w.listener(r)
	entry := func(arn string, isDefault bool) string {
		return element("member", text("CertificateArn", arn), flag("IsDefault", isDefault))
	}
	entries := []string{entry(l.Certificate, true)}
	for _, arn := range l.Certificates {
		entries = append(entries, entry(arn, false))
	}
	page, token := paged(r, elbPages, entries, nil)
	return text("NextMarker", token) + element("Certificates", page...)
}
