package fakeaws

import "cmp"

// services lists what the fake serves. Each one is declared in the file of its name, with its handlers.
var services = []*service{
	acmService,
	autoScalingService,
	backupService,
	batchService,
	codeCommitService,
	cognitoService,
	dynamoDBService,
	ec2Service,
	ecrService,
	ecsService,
	efsService,
	elastiCacheService,
	elbService,
	eventBridgeService,
	fsxService,
	glueService,
	iamService,
	kmsService,
	lambdaService,
	logsService,
	memoryDBService,
	quotasService,
	rdsService,
	redshiftServerlessService,
	redshiftService,
	route53Service,
	s3Service,
	secretsManagerService,
	sqsService,
	stsService,
	taggingService,
}

// service is one AWS service.
type service struct {
	// name is the prefix of the service's IAM actions, such as "events".
	name string
	// signingName is the service's name in a request's signature, if that differs from name.
	signingName string
	// sdkID ends the variable that sets the service's endpoint, as in AWS_ENDPOINT_URL_EVENTBRIDGE.
	sdkID string
	// endpointKey is the service's key in the `endpoints` setting of the AWS provider.
	endpointKey string
	protocol    protocol
	// global is set when every region sees the same resources, as with IAM.
	global bool
	// readPath is set for a REST API. It finds the operation, and any parameter, in the segments of the URL's path.
	readPath func(r *request, path []string)
	// handlers has the operations that the fake answers, each named as in its IAM action.
	handlers map[string]handler
}

// handler returns the body of the reply, without the elements that the service's protocol wraps around it.
type handler = func(*World, *request) string

// protocol is how a service encodes its replies and errors.
type protocol int

const (
	// queryProtocol is XML inside <OperationResponse><OperationResult>, as IAM and RDS send it.
	queryProtocol protocol = iota
	// ec2Protocol is XML inside <OperationResponse>.
	ec2Protocol
	// restXMLProtocol is XML with nothing around it, as Route 53 sends it.
	restXMLProtocol
	// s3Protocol is restXMLProtocol with nothing around an error either.
	s3Protocol
	jsonProtocol
)

// serviceSignedAs returns a service without handlers for a name that the fake does not know.
func serviceSignedAs(name string) *service {
	for _, s := range services {
		if cmp.Or(s.signingName, s.name) == name {
			return s
		}
	}
	return &service{name: name}
}

// ProviderEndpoints returns an `endpoints` setting for the AWS provider that sends every service to the URL.
func ProviderEndpoints(url string) map[string]string {
	endpoints := map[string]string{}
	for _, s := range services {
		endpoints[s.endpointKey] = url
	}
	return endpoints
}
