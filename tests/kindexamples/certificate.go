package kindexamples

import "replaceguard/tests/fakeaws"

var certificateExamples = []Example{
	{
		Noun:       "certificate",
		Resource:   Declaration{certificate, "domainName: shop.example.com"},
		ReplacedBy: "domainName: www.example.com",
		Holder:     Declaration{listener, "loadBalancerArn: $support, certificateArn: $held"},
		HolderName: "$name-support:80",
		Support:    &Declaration{loadBalancer, "securityGroups: []"},
		EveryHolder: &EveryHolder{
			Add: func(w *fakeaws.World) string {
				site := w.AddCertificate(fakeaws.Certificate{})
				w.AddListener(fakeaws.Listener{
					Balancer:     w.AddBalancer(fakeaws.Balancer{Name: "secure"}),
					Certificate:  w.AddCertificate(fakeaws.Certificate{}),
					Certificates: []string{site},
				})
				return site
			},
			Want: []string{"firm listener certificate secure:80"},
		},
	},
}

var certificate = &Type{
	Token: "aws:acm/certificate:Certificate",
	Create: func(w *fakeaws.World, _ Resource) string {
		return w.AddCertificate(fakeaws.Certificate{})
	},
}
