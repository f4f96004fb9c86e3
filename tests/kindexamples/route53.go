package kindexamples

import "replaceguard/tests/fakeaws"

var route53Examples = []Example{
	{
		Noun:             "hosted zone",
		Resource:         Declaration{zone, "name: $name"},
		ReplacedBy:       "name: next",
		IDs:              []string{"arn:aws:route53:::hostedzone/$held"},
		Holder:           Declaration{record, "zoneId: $held, name: www.main, type: A"},
		HolderName:       "www.main",
		HolderCannotMove: true,
		EveryHolder: &EveryHolder{
			Add: func(w *fakeaws.World) string {
				delegation := fakeaws.Record{Name: "*.example.com", Type: "NS"}
				return w.AddZone(fakeaws.Zone{Name: "example.com", Records: []fakeaws.Record{delegation}})
			},
			Want: []string{"firm record *.example.com [NS]"},
		},
	},
}

var zone = &Type{
	Token: "aws:route53/zone:Zone",
	Create: func(w *fakeaws.World, r Resource) string {
		return w.AddZone(fakeaws.Zone{Name: r.awsName()})
	},
}

var record = &Type{
	Token: "aws:route53/record:Record",
	Create: func(w *fakeaws.World, r Resource) string {
		zone := w.Zones[r.Text("zoneId")]
		zone.Records = append(zone.Records, fakeaws.Record{Name: r.awsName(), Type: r.Text("type")})
		return ""
	},
}
