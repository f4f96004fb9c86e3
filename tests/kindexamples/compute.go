package kindexamples

import "replaceguard/tests/fakeaws"

var computeExamples = []Example{
	{
		Noun:       "launch configuration",
		Resource:   Declaration{launchConfiguration, "name: $name"},
		ReplacedBy: "name: next",
		IDs:        []string{arn("autoscaling", "launchConfiguration:1:launchConfigurationName/$name")},
		Holder:     Declaration{autoScalingGroup, "launchConfiguration: $held"},
		EveryHolder: &EveryHolder{
			Add: func(w *fakeaws.World) string {
				w.LaunchConfigurations = append(w.LaunchConfigurations, "spare", "web")
				w.AddAutoScalingGroup(fakeaws.AutoScalingGroup{Name: "web", LaunchConfiguration: "web"})
				return "web"
			},
			Want: []string{"firm auto scaling group web"},
		},
	},
}

var launchConfiguration = &Type{
	Token: "aws:ec2/launchConfiguration:LaunchConfiguration",
	Create: func(w *fakeaws.World, r Resource) string {
		return addName(&w.LaunchConfigurations, r.awsName())
	},
}

var autoScalingGroup = &Type{
	Token: "aws:autoscaling/group:Group",
	Create: func(w *fakeaws.World, r Resource) string {
		if configuration := r.Text("launchConfiguration"); configuration != "" {
			w.AddAutoScalingGroup(fakeaws.AutoScalingGroup{Name: r.Name, LaunchConfiguration: configuration})
		}
		return r.Name
	},
}
