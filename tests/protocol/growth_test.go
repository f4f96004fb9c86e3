package protocol

import (
	"fmt"
	"maps"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// many numbers n copies of a resource. In its name and inputs, # is the number and % a range that no other copy overlaps.
func many(n int, r resource, inputs string) (all stack) {
	for i := range n {
		numbered := strings.NewReplacer("#", fmt.Sprint(i), "%", fmt.Sprintf("%d.%d/28", i/16, i%16*16))
		all = append(all, r.named(numbered.Replace(r.name)).set(numbered.Replace(inputs)))
	}
	return all
}

// chained has each resource depend on the one before it.
func chained(all stack) stack {
	all = slices.Clone(all)
	for i := 1; i < len(all); i++ {
		all[i].DependsOn = []string{all[i-1].name}
	}
	return all
}

func everyOne(all stack, edit func(resource) resource) (edited stack) {
	for _, r := range all {
		edited = append(edited, edit(r))
	}
	return edited
}

func allRemoved(all stack) stack { return everyOne(all, resource.removed) }

func successors(all stack) stack {
	return everyOne(all, func(r resource) resource { return r.named("new-" + r.name) })
}

func allRenamed(all stack) stack { return slices.Concat(allRemoved(all), successors(all)) }

func withInlineRules(n int) resource {
	var entries []string
	for i := range n {
		entries = append(entries, fmt.Sprintf("{protocol: tcp, fromPort: %d, toPort: %[1]d, cidrBlocks: [10.0.0.0/16]}", 1000+i))
	}
	return generated.set("ingress: [" + strings.Join(entries, ", ") + "]")
}

func manyRules(n int) stack      { return many(n, vpcRule("rule#", "$web", ""), "cidrIpv4: 10.1.%") }
func manyGroups(n int) stack     { return many(n, group("group#", ""), "name: group#") }
func manyLogs(n int) stack       { return many(n, appLogs.named("logs#"), "name: /app/#") }
func manyInterfaces(n int) stack { return many(n, networkInterface("nic#"), "") }
func manySubnets(n int) stack    { return many(n, vpcSubnet.named("net#"), "cidrBlock: 10.1.%") }

func outsidersOfEachGroup(n int) stack {
	return many(n, networkInterface("outsider#"), "securityGroups: [$group#]")
}

func manyBuckets(n int) stack { return many(n, files.named("files#"), "bucket: files#") }

// objectsInEachBucket are outside the stack, so the pack searches for a script that may remove them.
func objectsInEachBucket(n int) stack { return many(n, upload.named("upload#"), "bucket: $files#") }

func scriptAfter(dependencies ...resource) resource {
	script := declare("command:local:Command", "script", "create: one")
	for _, r := range dependencies {
		script.DependsOn = append(script.DependsOn, r.name)
	}
	return script
}

// scriptsAfterBuckets has one script that depends on every bucket, and as many scripts that depend on that one.
func scriptsAfterBuckets(n int) stack {
	first := scriptAfter(manyBuckets(n)...)
	return append(stack{first}, many(n, scriptAfter(first).named("script#"), "")...)
}

// largeChanges each have one part that grows with n.
var largeChanges = map[string]func(n int) scenario{
	"new rules beside inline ones": func(n int) scenario {
		return scenario{before: stack{withInlineRules(n / 10)}, change: manyRules(n)}
	},
	"renamed rules": func(n int) scenario {
		return scenario{before: append(stack{generated}, manyRules(n)...), change: allRenamed(manyRules(n))}
	},
	"a longer inline list": func(n int) scenario {
		return scenario{before: stack{withInlineRules(n / 2)}, change: stack{withInlineRules(n)}}
	},
	"new subnets": func(n int) scenario {
		return scenario{before: manySubnets(n / 2), change: manySubnets(n)}
	},
	"new fixed names": func(n int) scenario { return scenario{before: manyGroups(n / 2), change: manyGroups(n)} },
	"new fixed names, with AWS not asked": func(n int) scenario {
		return scenario{before: manyGroups(n / 2), change: manyGroups(n), config: "liveChecks: false"}
	},
	"a chain of holders": func(n int) scenario {
		holders := chained(many(n, networkInterface("nic#"), "securityGroups: [=web]"))
		return scenario{before: append(stack{fixed}, holders...), change: stack{redescribed(fixed)}}
	},
	"a chain of removed holders": func(n int) scenario {
		holders := chained(manyInterfaces(n))
		return scenario{before: append(stack{fixed}, holders...), change: append(allRemoved(holders), redescribed(fixed))}
	},
	"a chain of holders, each of another group": func(n int) scenario {
		holders := chained(many(n, networkInterface("nic#"), "securityGroups: [=group#]"))
		return scenario{before: slices.Concat(manyGroups(n), holders), change: everyOne(manyGroups(n), redescribed)}
	},
	"a chain of holders, in an update": func(n int) scenario {
		return scenario{mode: updating, command: unpreviewed, before: append(stack{fixed}, chained(manyInterfaces(n))...), change: stack{redescribed(fixed)}}
	},
	"as many holders outside as inside": func(n int) scenario {
		outside := many(n, networkInterface("outsider#"), "")
		return scenario{before: append(stack{fixed}, manyInterfaces(n)...), outside: outside, change: stack{redescribed(fixed)}}
	},
	"a chain of deletes that outsiders hold": func(n int) scenario {
		return scenario{before: chained(manyGroups(n)), outside: outsidersOfEachGroup(n), change: allRemoved(manyGroups(n))}
	},
	"renamed groups that outsiders hold": func(n int) scenario {
		groups := many(n, group("group#", ""), "")
		return scenario{before: groups, outside: outsidersOfEachGroup(n), change: allRenamed(groups)}
	},
	"renamed groups whose holders follow": func(n int) scenario {
		groups, holder := many(n, group("group#", ""), ""), networkInterface("nic#")
		return scenario{
			before: slices.Concat(groups, many(n, holder, "securityGroups: [$group#]")),
			change: slices.Concat(allRenamed(groups), many(n, holder, "securityGroups: [$new-group#]")),
		}
	},
	"a chain of renames": func(n int) scenario {
		return scenario{before: chained(manyLogs(n)), change: slices.Concat(allRemoved(manyLogs(n)), chained(successors(manyLogs(n))))}
	},
	"a chain of names that are taken outside": func(n int) scenario {
		return scenario{change: chained(manyLogs(n)), aws: func(c *cloud) {
			for i := range n {
				c.home.LogGroups = append(c.home.LogGroups, fmt.Sprint("/app/", i))
			}
		}}
	},
	"a move into a component": func(n int) scenario {
		moved := everyOne(successors(manyLogs(n)), func(r resource) resource { return r.with("parent: tier") })
		return scenario{before: manyLogs(n), change: slices.Concat(stack{declare(componentType, "tier", "")}, allRemoved(manyLogs(n)), moved)}
	},
	"replacements by a trigger": func(n int) scenario {
		triggered := many(n, appLogs.named("logs#").with("replacementTrigger: one"), "name: /app/#")
		return scenario{
			before: slices.Concat(manyGroups(n), chained(triggered)),
			change: everyOne(chained(triggered), func(r resource) resource { return r.with("replaced: true") }),
		}
	},
	"objects in a bucket that is removed": func(n int) scenario {
		all := append(stack{files}, many(n, upload.named("upload#"), "key: file#")...)
		return scenario{before: all, change: allRemoved(all)}
	},
	"full buckets with secret names": func(n int) scenario {
		buckets := many(n, files.named("files#"), "bucket: !secret hush#")
		return scenario{before: buckets, outside: objectsInEachBucket(n), change: allRemoved(buckets)}
	},
	"full buckets under scripts that are removed": func(n int) scenario {
		all := slices.Concat(manyBuckets(n), scriptsAfterBuckets(n))
		return scenario{before: all, outside: objectsInEachBucket(n), change: allRemoved(all)}
	},
	"full buckets under scripts that stay": func(n int) scenario {
		before := slices.Concat(manyBuckets(n), scriptsAfterBuckets(n))
		return scenario{before: before, outside: objectsInEachBucket(n), change: allRemoved(manyBuckets(n))}
	},
	"full buckets in a component that scripts depend on": func(n int) scenario {
		tier := declare(componentType, "tier", "")
		buckets := everyOne(manyBuckets(n), func(r resource) resource { return r.with("parent: tier") })
		all := slices.Concat(stack{tier}, buckets, many(n, scriptAfter(tier).named("script#"), ""))
		return scenario{before: all, outside: objectsInEachBucket(n), change: allRemoved(all)}
	},
	"a chain of held groups that ends in a script": func(n int) scenario {
		links := many(2*n, declare("random:index/randomPet:RandomPet", "pet#", ""), "")
		all := chained(slices.Concat(manyGroups(n), links, stack{scriptAfter()}))
		return scenario{before: all, outside: outsidersOfEachGroup(n), change: allRemoved(all)}
	},
	"held groups beside as many scripts": func(n int) scenario {
		all := slices.Concat(manyGroups(n), many(n, scriptAfter().named("script#"), ""))
		return scenario{before: all, outside: outsidersOfEachGroup(n), change: allRemoved(all)}
	},
	"records in a zone that is removed": func(n int) scenario {
		records := many(n, declare("aws:route53/record:Record", "record#", "zoneId: $zone, type: A"), "name: host#.example.com")
		all := append(stack{declare("aws:route53/zone:Zone", "zone", "name: example.com")}, records...)
		return scenario{before: all, change: allRemoved(all)}
	},
	"attachments of a policy that is replaced": func(n int) scenario {
		attachment := declare("aws:iam/rolePolicyAttachment:RolePolicyAttachment", "attachment#", "policyArn: $read")
		attachments := many(n, attachment, "role: $role#")
		return scenario{
			before: slices.Concat(stack{read}, many(n, role.named("role#"), "name: role#"), attachments),
			change: append(everyOne(attachments, func(r resource) resource { return r.replacedBy("") }), redescribed(read)),
		}
	},
	"renamed routes": func(n int) scenario {
		routes := many(n, declare("aws:ec2/route:Route", "route#", "routeTableId: rtb-1"), "destinationCidrBlock: 10.1.%")
		return scenario{before: routes, change: allRenamed(routes)}
	},
	"listener rules that move to another load balancer": func(n int) scenario {
		listener := declare("aws:lb/listener:Listener", "http", "loadBalancerArn: $front, port: 80")
		targets := many(n, declare("aws:lb/targetGroup:TargetGroup", "targets#", "port: 80"), "")
		rules := chained(many(n, declare("aws:lb/listenerRule:ListenerRule", "rule#", "listenerArn: $http"), "priority: 1#, actions: [{targetGroupArn: $targets#}]"))
		return scenario{
			before: slices.Concat(stack{front, listener}, targets, rules),
			change: everyOne(slices.Concat(stack{front, listener}, rules), func(r resource) resource { return r.replacedBy("") }),
		}
	},
	"an update that changes nothing": func(n int) scenario {
		return scenario{mode: updating, command: unpreviewed, before: chained(manyGroups(n))}
	},
	"an update with new names, and AWS not asked": func(n int) scenario {
		return scenario{mode: updating, command: unpreviewed, before: manyGroups(n / 2), change: manyGroups(n), config: "liveChecks: false"}
	},
	"an update with a chain of renames": func(n int) scenario {
		change := slices.Concat(allRemoved(manyLogs(n)), chained(successors(manyLogs(n))))
		return scenario{mode: updating, command: unpreviewed, before: chained(manyLogs(n)), change: change}
	},
}

// judging returns the part of a run in which the pack judges. A preview's registrations are sent beforehand.
func judging(t *testing.T, s scenario) func() []diagnostic {
	s.config = "not-checked: {timeoutSeconds: 3600, " + s.config + "}"
	r := s.setUp(t)
	if s.mode == updating {
		return func() []diagnostic { return r.play(t, r.engine).violations }
	}
	for _, step := range r.engine.steps {
		r.register(t, r.engine, step, nil)
	}
	return func() []diagnostic { return r.finish(t, r.engine) }
}

// Allocated bytes stand for work, since a busy machine does not change them.
func TestWorkGrowsLinearly(t *testing.T) {
	const small, large, mostGrowth = 50, 500, 14
	allocated := func(t *testing.T, s scenario) float64 {
		judge := judging(t, s)
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		violations := judge()
		runtime.ReadMemStats(&after)
		for _, v := range violations {
			require.NotContains(t, v.Message, "a bug in replaceguard")
		}
		return float64(after.TotalAlloc - before.TotalAlloc)
	}
	for _, name := range slices.Sorted(maps.Keys(largeChanges)) {
		t.Run(name, func(t *testing.T) {
			base := allocated(t, largeChanges[name](small))
			growth := allocated(t, largeChanges[name](large)) / base
			t.Logf("ten times the size allocates %.1f times as much", growth)
			assert.LessOrEqual(t, growth, float64(mostGrowth))
		})
	}
}
