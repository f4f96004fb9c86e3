package fakeaws

import "strings"

var route53Service = &service{
	name:        "route53",
	sdkID:       "ROUTE_53",
	endpointKey: "route53",
	protocol:    restXMLProtocol,
	global:      true,
	readPath:    readRoute53Path,
	handlers: map[string]handler{
		"ListResourceRecordSets": (*World).listRecords,
	},
}

var recordPages = pageLimits{"maxitems", 1, 300, 300}

// Zone is a hosted zone. Its own NS and SOA records are implied.
type Zone struct {
	Name    string
	Records []Record
}

// Record is a record set. Its name has no dot at the end.
type Record struct{ Name, Type, Set string }

// AddZone returns the zone's id.
func (w *World) AddZone(zone Zone) string {
	id := "Z" + strings.ToUpper(w.hex(13))
	*entry(&w.Zones, id) = zone
	return id
}

func (w *World) listRecords(r *request) string {
	zone := w.Zones[r.Params.Get("Id")]
	if zone == nil {
		return r.fail("NoSuchHostedZone")
	}
	all := append([]Record{{Name: zone.Name, Type: "NS"}, {Name: zone.Name, Type: "SOA"}}, zone.Records...)
	page, token := paged(r, recordPages, all, func(record *Record) bool {
		start := strings.ReplaceAll(r.Params.Get("name"), `\052`, "*")
		return !strings.Contains(start, ".") || record.Name == start
	})
	return element("ListResourceRecordSetsResponse", flag("IsTruncated", token != ""), text("NextRecordName", token),
		list("ResourceRecordSets", "ResourceRecordSet", page, func(record Record) string {
			return text("Name", strings.ReplaceAll(record.Name, "*", `\052`)+".") +
				text("Type", record.Type) +
				text("SetIdentifier", record.Set)
		}))
}

// readRoute53Path reads /2013-04-01/hostedzone/ID/rrset.
func readRoute53Path(r *request, path []string) {
	if path[len(path)-1] == "rrset" {
		r.operation = "ListResourceRecordSets"
		r.Params.Set("Id", path[len(path)-2])
	}
}
