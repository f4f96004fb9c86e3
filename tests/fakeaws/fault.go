package fakeaws

import "golang.org/x/time/rate"

// Fault makes the calls that it matches misbehave. The first fault that matches a call applies.
type Fault struct {
	// Action, Key and Page (counted from 1) select calls. A zero value matches all.
	Action, Key string
	Page        int
	// Times is how many calls fail before the fault wears off. Zero is for ever.
	Times int

	// Code answers with this error. Its message quotes the access key, as AWS's can.
	Code string
	// Message replaces the error's message.
	Message string
	// Halved sends the first half of the right answer, as a complete reply.
	Halved bool
	// Hang never answers.
	Hang bool
	// EmptyPage answers with no items and a token that leads on. Without Page or Times the list never ends.
	EmptyPage bool
	// RepeatToken answers every page with the same token.
	RepeatToken bool
	// Body answers with this text, as a proxy might.
	Body string
	// Status replaces the HTTP status, which is otherwise 200, or 400 for an error.
	Status int
	// Before changes the first world just before the answer, so that a resource can vanish between two calls.
	Before func(*World)

	applied int
}

// Inject adds faults.
func (s *Server) Inject(faults ...Fault) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, fault := range faults {
		s.faults = append(s.faults, &fault)
	}
}

// LimitRates throttles the calls that have low rate limits, such as those of ECS and Route 53, at AWS's default rates.
// Each token bucket starts full.
func (s *Server) LimitRates() {
	s.mu.Lock()
	defer s.mu.Unlock()
	services, tasks := rate.NewLimiter(20, 100), rate.NewLimiter(20, 100)
	s.buckets = map[string]*rate.Limiter{
		"ecs:ListClusters": rate.NewLimiter(20, 50),
		"ecs:ListServices": services, "ecs:DescribeServices": services,
		"ecs:ListTasks": tasks, "ecs:DescribeTasks": tasks,
		"route53:ListResourceRecordSets": rate.NewLimiter(10, 50), "events:ListTargetsByRule": rate.NewLimiter(50, 50),
		"logs:DescribeLogGroups": rate.NewLimiter(10, 10),

		"backup:ListRecoveryPointsByBackupVault": rate.NewLimiter(20, 20),
		"backup:ListRecoveryPointsByResource":    rate.NewLimiter(20, 20),
		"cognito-idp:DescribeUserPool":           rate.NewLimiter(15, 15),
		"dynamodb:ListBackups":                   rate.NewLimiter(5, 5),
		"kms:GetKeyLastUsage":                    rate.NewLimiter(5, 5),
	}
	balancers := rate.NewLimiter(10, 40)
	for operation := range elbService.handlers {
		s.buckets[elbService.name+":"+operation] = balancers
	}
}

func (s *Server) faultFor(r *request) Fault {
	if bucket := s.buckets[r.Action]; bucket != nil && !bucket.Allow() {
		return Fault{Code: "ThrottlingException"}
	}
	for _, fault := range s.faults {
		selected := unsetOr(fault.Action, r.Action) && unsetOr(fault.Key, r.Key) && unsetOr(fault.Page, r.page)
		if selected && (fault.Times == 0 || fault.applied < fault.Times) {
			fault.applied++
			return *fault
		}
	}
	return Fault{}
}

func unsetOr[T comparable](wanted, actual T) bool {
	var unset T
	return wanted == unset || wanted == actual
}
