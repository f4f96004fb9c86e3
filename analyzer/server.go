package analyzer

import (
	"context"
	"fmt"
	"runtime/debug"
	"slices"
	"strings"
	"sync"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/protobuf/types/known/emptypb"

	"replaceguard/internal/kinds"
	"replaceguard/internal/parallel"
	"replaceguard/internal/props"
	"replaceguard/internal/safetext"
	"replaceguard/internal/version"
	"replaceguard/plan"
	"replaceguard/policies"
)

// server is one run of the engine. A preview is collected in Analyze and judged once in AnalyzeStack.
// An update is judged in Analyze, the last moment that can stop a step, and never failed afterwards.
type server struct {
	pulumirpc.UnimplementedAnalyzerServer
	ctx        context.Context
	cancel     context.CancelFunc
	load       StateLoader
	secrets    safetext.Secrets
	engine     engine
	background sync.WaitGroup

	// mu serializes the calls, as the engine itself does today.
	mu    sync.Mutex
	name  stackName
	clues clues
	// route is nil until the first resource.
	route        *route
	stopWatching context.CancelFunc
	config       *policies.Config
	stackConfig  map[string]props.Value
	autonaming   props.Value
	guard        *policies.Guard
	state        *pendingState
	budget       budget
	defaults     map[string][]string
	providers    map[string]plan.Provider
	// internals has the engine's own settings of each provider.
	internals map[string]props.Value
	goals     []*plan.Registration
	// running is the plan of an update, and in a preview the old state for remediation to look in.
	running *plan.Plan
	reports reports
}

const providerTypes = "pulumi:providers:"

// largeStack is the number of resources from which memory matters more than time.
const largeStack = 5000

func newServer(ctx context.Context, load StateLoader) *server {
	ctx, cancel := context.WithCancel(ctx)
	s := &server{
		ctx: ctx, cancel: cancel, load: load, stopWatching: func() {}, config: policies.NewConfig(nil),
		defaults: map[string][]string{}, providers: map[string]plan.Provider{}, internals: map[string]props.Value{},
	}
	s.renewGuard()
	s.reports = s.newReports()
	return s
}

func (s *server) renewGuard() {
	s.guard = policies.NewGuard(s.config, s.stackConfig, &s.secrets)
	s.guard.SetRuntime(sync.OnceValue(func() string { return s.name.runtime() }))
}

// stop abandons the lookups and returns once no child process is left.
func (s *server) stop() {
	s.cancel()
	s.background.Wait()
}

func (s *server) Cancel(context.Context, *emptypb.Empty) (*emptypb.Empty, error) {
	s.stop()
	return &emptypb.Empty{}, nil
}

func (s *server) Configure(_ context.Context, request *pulumirpc.ConfigureAnalyzerRequest) (*emptypb.Empty, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.config = decodePolicyConfig(request)
	s.renewGuard()
	return &emptypb.Empty{}, nil
}

func (s *server) ConfigureStack(_ context.Context, request *pulumirpc.AnalyzerStackConfigureRequest) (*pulumirpc.AnalyzerStackConfigureResponse, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.stackConfig = decodeStackConfig(request)
	s.autonaming = s.stackConfig["pulumi:autonaming"].Expand()
	for _, value := range s.stackConfig {
		s.secrets.Collect(value)
	}
	s.renewGuard()
	if request.GetStack() == "" {
		return &pulumirpc.AnalyzerStackConfigureResponse{}, nil
	}
	s.name = stackName{request.GetOrganization(), request.GetProject(), request.GetStack()}
	s.clues.configured, s.clues.dryRun = true, request.GetDryRun()
	if s.clues.dryRun {
		// A program that does not compile registers nothing.
		s.beginReports()
	}
	s.background.Add(1)
	s.state = startLoading(s.ctx, func(ctx context.Context) (plan.Stack, error) {
		defer s.background.Done()
		return s.name.loadWith(ctx, s.load)
	})
	return &pulumirpc.AnalyzerStackConfigureResponse{}, nil
}

// Remediate also notes the inputs that begin with "__", because no other call carries them.
func (s *server) Remediate(ctx context.Context, request *pulumirpc.AnalyzeRequest) (*pulumirpc.RemediateResponse, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if kinds.HasName(request.GetType()) {
		s.defaults[request.GetUrn()] = decodeDefaults(request)
	}
	if strings.HasPrefix(request.GetType(), providerTypes) {
		s.internals[request.GetUrn()] = properties(request.GetProperties()).Get(props.InternalKey)
	}
	response := &pulumirpc.RemediateResponse{}
	if !s.guard.Remediating() || !kinds.HasInlineRules(request.GetType()) {
		return response, nil
	}
	// After a panic the rules pass unchanged, and rules-never-settle reports them.
	_ = s.within(ctx, func(ctx context.Context) {
		goal := decodeRegistration(request, plan.Provider{}, nil)
		running, _ := s.runningPlan(ctx)
		if inputs, policy := s.guard.Remediate(goal, running.Predecessor(goal)); policy != nil {
			response.Remediations = append(response.Remediations, &pulumirpc.Remediation{
				PolicyName: policy.Name, PolicyPackName: packName, PolicyPackVersion: version.Number,
				Description: policy.Description, Properties: inputs.Struct(),
			})
		}
	})
	return response, nil
}

func (s *server) Analyze(ctx context.Context, request *pulumirpc.AnalyzeRequest) (*pulumirpc.AnalyzeResponse, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.secrets.Collect(properties(request.GetProperties()))
	goal := decodeRegistration(request, s.provider(request.GetProvider()), s.defaults[request.GetUrn()])
	delete(s.defaults, request.GetUrn())
	if isProvider(goal) {
		inputs := s.withInternals(request.GetUrn(), goal.Inputs())
		goal.Inputs = func() props.Value { return inputs }
	}
	if s.goals = append(s.goals, goal); len(s.goals) == largeStack {
		// By default the heap may double between collections. Mostly bytes, it is cheap to collect more often.
		debug.SetGCPercent(25)
	}
	switch s.settleRoute(ctx); {
	case s.route.unsupported && len(s.goals) == 1:
		violations := s.guard.Unsupported("this Pulumi CLI tells a policy pack too little: upgrade it to " + oldestCLI.String() + " or later")
		s.reportWhole(nil, violations)
		return encodeViolations(violations), nil
	case s.route.mode == plan.Updating:
		return s.judgeStep(ctx, goal), nil
	}
	return &pulumirpc.AnalyzeResponse{}, nil
}

func (s *server) AnalyzeStack(ctx context.Context, request *pulumirpc.AnalyzeStackRequest) (*pulumirpc.AnalyzeResponse, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch s.settleRoute(ctx); {
	case s.route.unsupported:
		return &pulumirpc.AnalyzeResponse{}, nil
	case s.route.mode == plan.Updating:
		return s.conclude(ctx, request.GetResources()), nil
	}
	var planned *plan.Plan
	violations := s.judge(ctx, func(ctx context.Context) []policies.Violation {
		var stateErr error
		if planned, stateErr = s.wholePlan(ctx, request.GetResources()); planned == nil {
			return nil
		}
		return s.guard.Judge(ctx, planned, stateErr)
	})
	if planned != nil || len(violations) > 0 {
		s.reportWhole(planned, violations)
	}
	return encodeViolations(violations), nil
}

// wholePlan returns nil for a run that brings none. Its error is why the plan has no old state.
func (s *server) wholePlan(ctx context.Context, resources []*pulumirpc.AnalyzerResource) (*plan.Plan, error) {
	stack, err := s.stack(ctx)
	if !s.isPlan(stack.Flags, resources) {
		return nil, nil
	}
	survivors := make([]*plan.Survivor, len(resources))
	for i, resource := range resources {
		survivors[i] = decodeSurvivor(resource)
		s.secrets.Collect(survivors[i].Outputs)
	}
	if s.route.mode == plan.Auditing {
		return stack.Audit(s.goals, survivors), nil
	}
	planned := stack.Preview(s.goals, survivors)
	if mismatch := planned.Verify(); mismatch != nil {
		stack.State = nil
		return stack.Preview(s.goals, survivors), mismatch
	}
	return planned, err
}

// isPlan is false under `destroy --run-program` and `refresh --run-program`, where providers are analyzed
// and their resources survive, although none of those was analyzed.
func (s *server) isPlan(flags plan.Flags, resources []*pulumirpc.AnalyzerResource) bool {
	if flags.IsUpdate() {
		return true
	}
	hasProvider := func(goal *plan.Registration) bool { return goal.Provider.URN != "" }
	skipped := slices.ContainsFunc(s.goals, isProvider) && !slices.ContainsFunc(s.goals, hasProvider) &&
		slices.ContainsFunc(resources, func(resource *pulumirpc.AnalyzerResource) bool { return resource.GetProvider() != nil })
	return len(s.goals) > 0 && !skipped
}

func isProvider(goal *plan.Registration) bool { return strings.HasPrefix(goal.Type, providerTypes) }

// provider shares one decoded copy of a provider among its resources.
func (s *server) provider(wire *pulumirpc.AnalyzerProviderResource) plan.Provider {
	provider, known := s.providers[wire.GetUrn()]
	if !known {
		provider = plan.Provider{URN: plan.URN(wire.GetUrn()), Inputs: s.withInternals(wire.GetUrn(), properties(wire.GetProperties()))}
		s.providers[wire.GetUrn()] = provider
		s.secrets.Collect(provider.Inputs)
	}
	return provider
}

func (s *server) withInternals(provider string, inputs props.Value) props.Value {
	if internal := s.internals[provider]; !internal.Absent() {
		return inputs.With(props.InternalKey, internal)
	}
	return inputs
}

func (s *server) stack(ctx context.Context) (stack plan.Stack, err error) {
	if s.state != nil {
		stack, err = s.state.wait(ctx)
	}
	stack.Catalog, stack.Autonaming = kinds.Catalog().Traits, s.autonaming
	return stack, err
}

func (s *server) runningPlan(ctx context.Context) (*plan.Plan, error) {
	stack, err := s.stack(ctx)
	if s.running == nil {
		s.running = stack.Update()
	}
	return s.running, err
}

// within runs work under the run's deadline, the call's context and the engine's Cancel.
func (s *server) within(ctx context.Context, work func(context.Context)) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(s.ctx, cancel)()
	return parallel.Catch(func() { s.budget.spend(ctx, s.config.Timeout(), work) })
}

// judge never fails the call: an error from a pack would break the preview.
func (s *server) judge(ctx context.Context, work func(context.Context) []policies.Violation) (violations []policies.Violation) {
	if err := s.within(ctx, func(ctx context.Context) { violations = work(ctx) }); err != nil {
		violations = s.guard.Judge(ctx, plan.Stack{}.Audit(nil, nil), fmt.Errorf("a bug in replaceguard (%w): please report it", err))
	}
	return violations
}
