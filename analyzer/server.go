package analyzer

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/protobuf/types/known/emptypb"

	"replaceguard/internal/kinds"
	"replaceguard/internal/parallel"
	"replaceguard/internal/props"
	"replaceguard/internal/pulumicli"
	"replaceguard/internal/safetext"
	"replaceguard/internal/version"
	"replaceguard/plan"
	"replaceguard/policies"
)

// server answers the engine's calls during one preview, update or audit.
type server struct {
	pulumirpc.UnimplementedAnalyzerServer
	// lifetime ends when the pack exits. ctx also ends when the engine calls Cancel.
	lifetime   context.Context
	ctx        context.Context
	cancel     context.CancelFunc
	load       StateLoader
	secrets    safetext.Secrets
	engine     engine
	background sync.WaitGroup
	watcher    watcher

	// mu guards the fields below. The engine makes one call at a time, but the goroutine of startWatching reads too.
	mu       sync.Mutex
	name     stackName
	runFacts runFacts
	// run is nil until the first resource arrives.
	run         *runKind
	config      *policies.Config
	stackConfig map[string]props.Value
	autonaming  props.Value
	guard       *policies.Guard
	state       *pendingState
	budget      budget
	// defaults carries each resource's __defaults from Remediate to Analyze, by URN.
	defaults  map[string][]string
	providers map[string]plan.Provider
	// providerInternals has each provider's __internal input, in which the engine keeps settings of its own.
	providerInternals map[string]props.Value
	goals             []*plan.Registration
	// running is the plan of an update. In a preview, Remediate uses it only to find a resource in the old state.
	running *plan.Plan
	// warnings counts what each policy has warned of during an update.
	warnings map[*policies.Policy]int
	reports  reports
}

const providerTypePrefix = "pulumi:providers:"

func newServer(lifetime context.Context, load StateLoader) *server {
	ctx, cancel := context.WithCancel(lifetime)
	s := &server{
		lifetime: lifetime, ctx: ctx, cancel: cancel, load: load, config: policies.NewConfig(nil),
		defaults:          map[string][]string{},
		providers:         map[string]plan.Provider{},
		providerInternals: map[string]props.Value{},
		warnings:          map[*policies.Policy]int{},
	}
	s.renewGuard()
	s.reports = s.newReports()
	return s
}

func (s *server) renewGuard() {
	s.guard = policies.NewGuard(s.config, s.stackConfig, &s.secrets)
	s.guard.SetRuntime(sync.OnceValue(func() string { return s.name.runtime() }))
}

// interrupt abandons the lookups and returns once no child process is left.
func (s *server) interrupt() {
	s.cancel()
	s.watcher.restart()
	s.background.Wait()
}

// stop is interrupt for a pack that exits.
func (s *server) stop() {
	s.watcher.stop()
	s.interrupt()
}

// Cancel comes just before the engine ends the pack, and also after one Ctrl-C. The engine then goes on waiting for a
// delete that hangs, so the watch of the update starts again.
func (s *server) Cancel(context.Context, *emptypb.Empty) (*emptypb.Empty, error) {
	s.interrupt()
	return &emptypb.Empty{}, nil
}

func (s *server) Configure(_ context.Context, request *pulumirpc.ConfigureAnalyzerRequest) (*emptypb.Empty, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.config = decodePolicyConfig(request)
	s.renewGuard()
	return &emptypb.Empty{}, nil
}

// ConfigureStack starts the stack export, which then runs while the program does.
func (s *server) ConfigureStack(
	_ context.Context, request *pulumirpc.AnalyzerStackConfigureRequest,
) (*pulumirpc.AnalyzerStackConfigureResponse, error) {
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
	s.runFacts.stackConfigured = true
	s.runFacts.dryRun = request.GetDryRun()
	s.beginReportsEarly()
	s.background.Add(1)
	s.state = startLoading(s.ctx, func(ctx context.Context) (plan.Stack, error) {
		defer s.background.Done()
		stack, err := s.name.loadWith(ctx, s.load)
		go parseAhead(ctx, stack.State, request.GetDryRun())
		return stack, err
	})
	return &pulumirpc.AnalyzerStackConfigureResponse{}, nil
}

// Remediate rewrites a security group's inline rules when a policy is set to remediate. It also records the inputs
// __defaults and __internal, because no other call carries inputs that begin with "__".
func (s *server) Remediate(ctx context.Context, request *pulumirpc.AnalyzeRequest) (*pulumirpc.RemediateResponse, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if kinds.HasName(request.GetType()) {
		s.defaults[request.GetUrn()] = decodeDefaults(request)
	}
	if strings.HasPrefix(request.GetType(), providerTypePrefix) {
		s.providerInternals[request.GetUrn()] = properties(request.GetProperties()).Get(props.InternalKey)
	}
	response := &pulumirpc.RemediateResponse{}
	if !s.guard.Remediating() || !kinds.HasInlineRules(request.GetType()) {
		return response, nil
	}
	// After a panic the rules pass unchanged, and rules-never-settle reports them.
	_ = s.withDeadline(ctx, func(ctx context.Context) {
		goal := decodeRegistration(request, plan.Provider{}, nil)
		running, _ := s.runningPlan(ctx)
		inputs, policy := s.guard.Remediate(goal, running.Predecessor(goal))
		if policy == nil {
			return
		}
		response.Remediations = append(response.Remediations, &pulumirpc.Remediation{
			PolicyName: policy.Name, PolicyPackName: packName, PolicyPackVersion: version.Number,
			Description: policy.Description, Properties: inputs.Struct(),
		})
	})
	return response, nil
}

// Analyze records one resource of the program. During an update it also judges the resource, before its step runs.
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
	s.goals = append(s.goals, goal)
	s.classifyRun(ctx)
	switch {
	case s.run.unsupported && len(s.goals) == 1:
		cause := "this Pulumi CLI tells a policy pack too little: upgrade it to " + pulumicli.OldestCLI.String() + " or later"
		violations := s.guard.Unsupported(cause)
		s.reportWholeStack(nil, violations)
		return encodeViolations(violations), nil
	case s.run.mode == plan.Updating:
		return s.judgeStep(ctx, goal), nil
	}
	return &pulumirpc.AnalyzeResponse{}, nil
}

// AnalyzeStack judges a whole preview or audit at once, so that AWS lookups can be batched.
func (s *server) AnalyzeStack(
	ctx context.Context, request *pulumirpc.AnalyzeStackRequest,
) (*pulumirpc.AnalyzeResponse, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.classifyRun(ctx)
	switch {
	case s.run.unsupported:
		return &pulumirpc.AnalyzeResponse{}, nil
	case s.run.mode == plan.Updating:
		return s.concludeUpdate(ctx, request.GetResources()), nil
	}
	var planned *plan.Plan
	violations := s.judge(ctx, func(ctx context.Context) []policies.Violation {
		var stateErr error
		planned, stateErr = s.planWholeStack(ctx, request.GetResources())
		if planned == nil {
			return nil
		}
		return s.guard.Judge(ctx, planned, stateErr)
	})
	if planned != nil || len(violations) > 0 {
		s.reportWholeStack(planned, violations)
	}
	return encodeViolations(violations), nil
}

// planWholeStack returns the plan of a preview or an audit, or nil for a destroy or a refresh. It can return a plan
// together with an error, which then says why the plan lacks the old state.
func (s *server) planWholeStack(ctx context.Context, resources []*pulumirpc.AnalyzerResource) (*plan.Plan, error) {
	stack, err := s.stack(ctx)
	if !s.isPreviewOrUpdate(stack.Flags, resources) {
		return nil, nil
	}
	survivors := make([]*plan.Survivor, len(resources))
	for i, resource := range resources {
		survivors[i] = decodeSurvivor(resource)
		s.secrets.Collect(survivors[i].Outputs)
	}
	if s.run.mode == plan.Auditing {
		audited := stack.Audit(s.goals, survivors)
		s.addRetainOptions(ctx, audited)
		return audited, nil
	}
	planned := stack.Preview(s.goals, survivors)
	if mismatch := planned.Verify(); mismatch != nil {
		stack.State = nil
		return stack.Preview(s.goals, survivors), mismatch
	}
	return planned, err
}

// isPreviewOrUpdate is false under `destroy --run-program` and `refresh --run-program`, which load a pack too. Those
// commands call Analyze for the providers but for none of the providers' resources, and yet list those resources in
// AnalyzeStack.
func (s *server) isPreviewOrUpdate(flags plan.Flags, resources []*pulumirpc.AnalyzerResource) bool {
	if flags.IsUpdate() {
		return true
	}
	goalHasProvider := func(goal *plan.Registration) bool { return goal.Provider.URN != "" }
	resourceHasProvider := func(resource *pulumirpc.AnalyzerResource) bool { return resource.GetProvider() != nil }
	analyzedOnlyProviders := slices.ContainsFunc(s.goals, isProvider) && !slices.ContainsFunc(s.goals, goalHasProvider)
	if analyzedOnlyProviders && slices.ContainsFunc(resources, resourceHasProvider) {
		return false
	}
	return len(s.goals) > 0
}

func isProvider(goal *plan.Registration) bool {
	return strings.HasPrefix(goal.Type, providerTypePrefix)
}

// provider shares one decoded copy of a provider among its resources.
func (s *server) provider(wire *pulumirpc.AnalyzerProviderResource) plan.Provider {
	provider, known := s.providers[wire.GetUrn()]
	if !known {
		inputs := s.withInternals(wire.GetUrn(), properties(wire.GetProperties()))
		provider = plan.Provider{URN: plan.URN(wire.GetUrn()), Inputs: inputs}
		s.providers[wire.GetUrn()] = provider
		s.secrets.Collect(provider.Inputs)
	}
	return provider
}

func (s *server) withInternals(provider string, inputs props.Value) props.Value {
	if internal := s.providerInternals[provider]; !internal.Absent() {
		return inputs.With(props.InternalKey, internal)
	}
	return inputs
}

// stack waits for the stack export, if one was started. An error says why the result has no State.
func (s *server) stack(ctx context.Context) (stack plan.Stack, err error) {
	if s.state != nil {
		stack, err = s.state.wait(ctx)
	}
	stack.Catalog = kinds.Catalog().Traits
	stack.Autonaming = s.autonaming
	return stack, err
}

func (s *server) runningPlan(ctx context.Context) (*plan.Plan, error) {
	stack, err := s.stack(ctx)
	if s.running == nil {
		s.running = stack.Update()
	}
	return s.running, err
}

// withDeadline runs work with a context that ends at the run's deadline, when ctx ends, or when the engine calls
// Cancel. It returns a panic of work as an error.
func (s *server) withDeadline(ctx context.Context, work func(context.Context)) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(s.ctx, cancel)()
	return parallel.Catch(func() { s.budget.spend(ctx, s.config.Timeout(), work) })
}

// judge runs work under the deadline. It turns a panic into a not-checked violation, because an error from a pack would
// fail the user's preview.
func (s *server) judge(ctx context.Context, work func(context.Context) []policies.Violation) []policies.Violation {
	var violations []policies.Violation
	panicked := s.withDeadline(ctx, func(ctx context.Context) { violations = work(ctx) })
	if panicked != nil {
		emptyPlan := plan.Stack{}.Audit(nil, nil)
		return s.guard.Judge(ctx, emptyPlan, fmt.Errorf("a bug in replaceguard (%w): please report it", panicked))
	}
	return violations
}
