package awsdeps

import (
	"slices"

	"replaceguard/internal/awsterms"
)

// ActionUses returns every IAM action, sorted, with the reads that can call it. It serves the pack's own command
// `doctor`, which says what a denied action leaves unchecked.
func ActionUses() (uses []awsterms.ActionUse) {
	readsOf := map[Action][]awsterms.Read{}
	for purpose, byName := range actionsOfReads() {
		for name, called := range byName {
			for _, action := range called {
				readsOf[action] = append(readsOf[action], awsterms.Read{Purpose: purpose, Name: name})
			}
		}
	}
	for _, action := range Actions() {
		uses = append(uses, awsterms.ActionUse{
			Action: string(action), InFirstPolicy: !slices.Contains(addedActions, action), Reads: readsOf[action],
		})
	}
	return uses
}

// actionsByName has the actions that each read of one purpose can call.
type actionsByName map[string][]Action

// actionsOfReads lists the actions of each lookup, probe, inventory, lister and describer. A test fails if one of them
// calls an action that is not listed for it here.
func actionsOfReads() map[awsterms.Purpose]actionsByName {
	return map[awsterms.Purpose]actionsByName{
		awsterms.Holders:    actionsOfLookups(),
		awsterms.TakenKeys:  actionsOfProbes(),
		awsterms.Contents:   actionsOfInventories(),
		awsterms.Items:      actionsOfListers(),
		awsterms.Setup:      actionsOfDescribers(),
		awsterms.QuotaValue: {"iam": {getAccountSummary}, "ec2": {getServiceQuota}, "vpc": {getServiceQuota}},
		awsterms.Managers:   {"": {getTaggedResources}},
	}
}

func actionsOfLookups() actionsByName {
	ecsServices := []Action{listClusters, listServices, describeServices}
	ecsTasks := append([]Action{listTasks, describeTasks}, ecsServices...)
	// These actions list the network interfaces of a resource, and trace each to its owner.
	interfaces := append(
		[]Action{describeInterfaces, describeInstances, describeEndpoints, listFunctions, describeDBInstances}, ecsTasks...,
	)
	subnets := append([]Action{describeSubnets, describeAutoScalingGroups, describeTemplateVersions}, interfaces...)
	return actionsByName{
		"Batch compute environment":  {describeEnvironments, describeQueues},
		"cache parameter group":      {describeCacheParameterGroups, describeCaches},
		"cache subnet group":         {describeCacheSubnetGroups, describeCaches},
		"certificate":                {describeCertificate, describeListeners, describeListenerCertificates},
		"DB cluster parameter group": {describeClusterParameterGroups, describeDBClusters},
		"DB parameter group":         {describeParameterGroups, describeDBInstances},
		"DB subnet group":            {describeSubnetGroups, describeDBInstances, describeDBClusters},
		"DynamoDB table":             {describeTable},
		"ECR repository":             {listImages},
		"ECS capacity provider":      append([]Action{describeCapacityProviders, describeClusters}, ecsServices...),
		"ECS cluster":                append([]Action{listContainerInstances, describeContainerInstances, describeInstances}, ecsTasks...),
		"EventBridge rule":           {listTargets},
		"hosted zone":                {listRecords},
		"IAM policy":                 {listPolicyEntities},
		"IAM role":                   actionsOfLists(attachedToRole, inlineInRole),
		"IAM user":                   actionsOfLists(userLists...),
		"internet gateway":           append([]Action{describeInternetGateways}, interfaces...),
		"launch configuration":       {describeLaunchConfigurations, describeAutoScalingGroups},
		"load balancer":              {describeBalancerAttributes},
		"RDS cluster":                {describeDBClusters, describeDBInstances, describeClusterSnapshots},
		"RDS instance":               {describeDBInstances, describeSnapshots},
		"RDS option group":           {describeOptionGroups, describeDBInstances, describeSnapshots},
		"S3 bucket":                  {listVersions, getVersioning},
		"security group": append(
			[]Action{describeSecurityGroups, describeAssociations, describeReferences, describeTemplateVersions}, interfaces...,
		),
		"subnet": subnets,
		"target group": append(
			[]Action{describeTargetGroups, describeBalancers, describeListeners, describeRules, describeAutoScalingGroups},
			ecsServices...,
		),
		"VPC": append([]Action{
			describeVPCs, describeSecurityGroups, describeRouteTables, describeACLs, describeInternetGateways,
			describeEgressGateways, describeVPNGateways,
		}, subnets...),
	}
}

func actionsOfLists(lists ...entityList) (called []Action) {
	for _, list := range lists {
		called = append(called, list.action)
	}
	return called
}

func actionsOfProbes() actionsByName {
	return actionsByName{
		"buckets":                     {getVersioning},
		"DB cluster parameter groups": {describeClusterParameterGroups},
		"DB parameter groups":         {describeParameterGroups},
		"DB subnet groups":            {describeSubnetGroups},
		"forwarding":                  {describeTargetGroups, describeBalancers, describeListeners, describeRules},
		"instance profiles":           {listProfiles},
		"listener rules":              {describeRules},
		"listeners":                   {describeListeners},
		"log groups":                  {describeLogGroups},
		"permissions":                 {describeSecurityGroups},
		"policies":                    {listPolicies},
		"records":                     {listRecords},
		"repositories":                {describeRepositories},
		"roles":                       {listRoles},
		"routes":                      {describeRouteTables},
		"secrets":                     {describeSecret},
		"security groups":             {describeSecurityGroups, describeVPCs},
		"subnet ranges":               {describeSubnets},
		"target groups":               {describeTargetGroups},
	}
}

func actionsOfInventories() actionsByName {
	return actionsByName{
		"backup vaults":            {listPointsOfVault},
		"buckets":                  {listVersions, listPointsOfResource},
		"cache clusters":           {describeCaches, describeCacheSnapshots},
		"cache replication groups": {describeReplicationGroups, describeCacheSnapshots},
		"CodeCommit repositories":  {listBranches},
		"EFS file systems":         {describeEFS, listPointsOfResource},
		"FSx file systems":         {describeFSx, describeFSxBackups},
		"Glue databases":           {getGlueTables},
		"hosted zones":             {listRecords},
		"instances":                {describeInstances, describeVolumeSnapshots},
		"keys":                     {describeKey, getKeyLastUsage},
		"log groups":               {describeLogGroups},
		"MemoryDB clusters":        {describeMemoryDBClusters, describeMemoryDBSnapshots},
		"queues":                   {getQueueAttributes},
		"RDS clusters":             {describeDBClusters, describeClusterSnapshots, describeGlobalClusters},
		"RDS instances":            {describeDBInstances, describeSnapshots},
		"Redshift clusters":        {describeRedshiftClusters, describeRedshiftSnapshots},
		"Redshift namespaces":      {listNamespaces, listNamespaceSnapshots},
		"repositories":             {listImages},
		"secrets":                  {describeSecret},
		"tables":                   {describeTable, listTableBackups, listPointsOfResource},
		"Timestream tables":        {listPointsOfResource},
		"user pools":               {describeUserPool},
		"volumes":                  {describeVolumes, describeVolumeSnapshots},
	}
}

func actionsOfListers() actionsByName {
	return actionsByName{
		"attached policies of roles": {attachedToRole.action},
		"attached policies of users": {attachedToUser.action},
		"Elastic IPs":                {describeAddresses},
		"groups of interfaces":       {describeInterfaces},
		"inline policies of roles":   {inlineInRole.action, readRolePolicy},
		"inline policies of users":   {inlineInUser.action, readUserPolicy},
		"IPv4 egress rules":          {describeSecurityGroups},
		"IPv4 ingress rules":         {describeSecurityGroups},
		"IPv4 prefix lists":          {describePrefixLists},
		"IPv6 egress rules":          {describeSecurityGroups},
		"IPv6 ingress rules":         {describeSecurityGroups},
		"IPv6 prefix lists":          {describePrefixLists},
		"VPCs":                       {describeVPCs},
	}
}

func actionsOfDescribers() actionsByName {
	return actionsByName{
		"RDS clusters":  {describeDBClusters, describeEngineVersions, describeClusterParameterGroups},
		"RDS instances": {describeDBInstances, describeEngineVersions, describeParameterGroups},
		"volumes":       {describeVolumes},
	}
}
