package cluster

import (
	"slices"
	"strings"

	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/utils/ptr"
)

// MistakenSubject is a User or Group of a binding that seems to mean a ServiceAccount.
type MistakenSubject struct {
	Kind string `json:"kind"`
	Name string `json:"name"`
	At   Place  `json:"at"`
	// Account is the ServiceAccount of that name. It is nil where the name itself mixes up the forms of a user and a group.
	Account *Identity `json:"account"`
}

// IdleAccount is a ServiceAccount that is given a role and that nothing runs under, beside a workload that names none.
type IdleAccount struct {
	Account *Identity `json:"account"`
	Binding *Identity `json:"binding"`
	// At is the workload's pod spec.
	At Place `json:"at"`
	// Namesake is set when the two have one name, and RunsKubectl when the pod does.
	Namesake    bool `json:"namesake"`
	RunsKubectl bool `json:"runsKubectl"`
}

const (
	accountUserPrefix  = "system:serviceaccount:"
	accountGroupPrefix = "system:serviceaccounts:"
)

// podsWithRole returns the pods whose ServiceAccount a binding gives the role.
func podsWithRole(role *Object) []*Pod {
	var pods []*Pod
	seen := map[*Object]bool{}
	for _, binding := range role.referrers {
		for _, subject := range binding.from.References {
			if subject.Use != "subject" || subject.target == nil || seen[subject.target] {
				continue
			}
			seen[subject.target] = true
			for _, user := range subject.target.referrers {
				if user.from.pod != nil {
					pods = append(pods, user.from.pod)
				}
			}
		}
	}
	return pods
}

// kubectlWords returns the words of the container's command, if that runs kubectl.
func (c *Container) kubectlWords() []string {
	line := strings.Join(c.Command.Argv, " ")
	if !strings.Contains(line, "kubectl") && !strings.Contains(c.Spec.Image, "kubectl") {
		return nil
	}
	return strings.FieldsFunc(strings.ToLower("kubectl "+line), func(r rune) bool { return !isNameRune(r) })
}

// joinNeeds finds a command that needs what a void grant meant.
func joinNeeds(role *Object) {
	if len(role.VoidGrants) == 0 {
		return
	}
	for _, pod := range podsWithRole(role) {
		for _, container := range pod.Containers {
			words := container.kubectlWords()
			for _, void := range role.VoidGrants {
				if slices.Contains(words, void.resource.Plural) || slices.Contains(words, strings.ToLower(void.resource.Kind)) {
					void.NeededAt = container.Command.At
				}
			}
		}
	}
}

// joinNarrowBinding finds a ClusterRole that is written for one workload, and whose only binding leaves its
// cluster-scoped rules without effect. A role that several namespaces share is meant to be bound that way.
func joinNarrowBinding(role *Object, clusterWide func() map[string]bool) {
	if role.groupKind() != clusterRoleKind || len(role.referrers) != 1 || isAggregated(role) {
		return
	}
	binding := role.referrers[0].from
	if binding.groupKind() != roleBindingKind || !role.referrers[0].Certain || clusterWide()[rbacv1.ResourceAll] {
		return
	}
	for i, rule := range rulesOf(role) {
		for j, word := range rule.Resources {
			if resource, served := builtinResources().lookup(rule.APIGroups, word); served && needsClusterScope(resource, rule) && !clusterWide()[word] {
				at := role.At.in("rules").item(i).in("resources").item(j)
				if len(podsWithRole(role)) > 0 {
					binding.VoidGrants = []*VoidGrant{{Problem: "binding", Written: word, At: binding.At.in("kind"), NeededAt: at}}
				}
				return
			}
		}
	}
}

func (c *Cluster) joinAccounts() {
	for _, binding := range slices.Concat(c.byKind[roleBindingKind], c.byKind[clusterBindingKind]) {
		binding.MistakenSubjects = c.mistakenSubjects(binding)
	}
	idle := map[string][]*Object{}
	for _, account := range c.byKind[serviceAccountKind] {
		if account.onlyBound() && account.Name != "default" && account.judged() {
			appendTo(idle, account.source.Document.Path, account)
		}
	}
	if len(idle) == 0 || c.world.Incomplete {
		return
	}
	for _, pod := range c.pods {
		if name := pod.Spec.ServiceAccountName; (name == "" || name == "default") && ptr.Deref(pod.Spec.AutomountServiceAccountToken, true) && pod.object.origin == nil {
			pod.object.IdleAccount = c.idleAccount(pod, idle[pod.object.source.Document.Path])
		}
	}
}

// onlyBound is true of a ServiceAccount that bindings name, and nothing else.
func (o *Object) onlyBound() bool {
	return len(o.referrers) > 0 && !slices.ContainsFunc(o.referrers, func(r *Reference) bool { return r.Use != "subject" })
}

// idleAccount takes the idle account of the workload's own name, or else the only one in its file.
func (c *Cluster) idleAccount(pod *Pod, inFile []*Object) *IdleAccount {
	o := pod.object
	account, certain := c.find(o, serviceAccountKind, o.Namespace, o.Name)
	namesake := certain && sameFolder(o, account) && account.onlyBound()
	if !namesake {
		if len(inFile) != 1 || inFile[0].Namespace != o.Namespace {
			return nil
		}
		account = inFile[0]
	}
	return &IdleAccount{
		Account: &account.Identity, Binding: &account.referrers[0].from.Identity, At: pod.At, Namesake: namesake,
		RunsKubectl: slices.ContainsFunc(pod.Containers, func(container *Container) bool { return container.kubectlWords() != nil }),
	}
}

func (c *Cluster) mistakenSubjects(binding *Object) []*MistakenSubject {
	var subjects []rbacv1.Subject
	switch typed := binding.Typed.(type) {
	case *rbacv1.RoleBinding:
		subjects = typed.Subjects
	case *rbacv1.ClusterRoleBinding:
		subjects = typed.Subjects
	}
	var mistaken []*MistakenSubject
	for i, subject := range subjects {
		if subject.Kind == rbacv1.ServiceAccountKind {
			continue
		}
		found := &MistakenSubject{Kind: subject.Kind, Name: subject.Name, At: binding.At.in("subjects").item(i)}
		if mixesAccountForms(subject) {
			mistaken = append(mistaken, found)
			continue
		}
		account, _ := c.find(binding, serviceAccountKind, subject.Namespace, subject.Name)
		if account != nil && sameFolder(binding, account) && !slices.ContainsFunc(account.referrers, func(r *Reference) bool { return r.from == binding }) {
			found.Account = &account.Identity
			mistaken = append(mistaken, found)
		}
	}
	return mistaken
}

// mixesAccountForms knows the user system:serviceaccount:NAMESPACE:NAME and the group system:serviceaccounts:NAMESPACE.
func mixesAccountForms(subject rbacv1.Subject) bool {
	isUser, isGroup := strings.HasPrefix(subject.Name, accountUserPrefix), strings.HasPrefix(subject.Name, accountGroupPrefix)
	colons := strings.Count(subject.Name, ":")
	if hasPlaceholder(subject.Name) {
		return false
	}
	if subject.Kind == rbacv1.UserKind {
		return isGroup || isUser && colons != 3
	}
	return isUser || isGroup && colons != 2
}
