// Package fakeaws is an AWS on loopback HTTP that the real SDK clients reach. It answers the read calls that
// replaceguard makes, with AWS's filters, paging and limits, and fails on request. Signatures are not checked.
//
//	world := &fakeaws.World{}
//	web := world.AddGroup(fakeaws.Group{Name: "web"})
//	world.AddService(fakeaws.Service{Cluster: "prod", Name: "api", Groups: []string{web}, Running: 2})
//	world.AddBalancer(fakeaws.Balancer{Name: "shop", Groups: []string{web}})
//
//	server := fakeaws.Start(world)
//	defer server.Close()
//	server.SetLatency(50 * time.Millisecond)
//	server.Inject(fakeaws.Fault{Action: "ecs:ListTasks", Code: "AccessDeniedException"})
//
//	command.Env = append(os.Environ(), server.Env()...) // or server.Setenv(t.Setenv)
//	...
//	fmt.Println(len(server.Calls()), server.Calls().RoundTrips())
//
// Each Add method fills in what is left empty, adds the network interfaces that AWS would, and returns the id or ARN.
// A resource that holds data is mostly a Store, and a copy of any resource is a Backup:
//
//	orders := world.AddStore(fakeaws.Table, "orders")
//	orders.Count = 1200
//	world.AddBackup(fakeaws.Backup{Of: orders.ARN, Name: "before-migration"})
//
// Start takes one World for each account and region. An access key that no World has belongs to the first World's account.
//
// To add a service, write a file like dynamodb.go, with a service value, an Add method and a handler for each
// operation. List the value in services.go, and give World a field for what the service stores.
package fakeaws
