package cluster

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/utils/ptr"
)

// Denial is what a workload's account is not given, by any binding in the files.
type Denial struct {
	Account string `json:"account"`
	// Request is the first that no role allows.
	Request *Request `json:"request"`
	// Role is the first that the account has. Without a Request, it is one of the account's name that nothing binds.
	Role *Identity `json:"role"`
	// Elsewhere is a RoleBinding that allows the request, but only in its own namespace.
	Elsewhere *Identity `json:"elsewhere"`
}

// grant is a role, as one binding gives it.
type grant struct{ binding, role *Object }

// everyAccount stands for the users and groups that may take in any ServiceAccount.
const everyAccount = "*"

func (c *Cluster) joinDenials() {
	if c.world.Incomplete {
		return
	}
	bindings := sync.OnceValue(c.bindingsByAccount)
	for _, pod := range c.pods {
		if o := pod.object; o.judged() && o.origin == nil && o.IdleAccount == nil && ptr.Deref(pod.Spec.AutomountServiceAccountToken, true) {
			o.Denial = c.denialOf(pod, bindings)
		}
	}
}

// bindingsByAccount leaves namespaces out: a subject in the wrong one has a finding of its own.
func (c *Cluster) bindingsByAccount() map[string][]*Object {
	byName := map[string][]*Object{}
	for _, binding := range slices.Concat(c.byKind[roleBindingKind], c.byKind[clusterBindingKind]) {
		if binding.partial() {
			appendTo(byName, everyAccount, binding)
		}
		for _, name := range binding.texts("subjects.name") {
			if hasPlaceholder(name) || strings.HasPrefix(name, "system:serviceaccount") || name == "system:authenticated" {
				name = everyAccount
			}
			appendTo(byName, name, binding)
		}
	}
	return byName
}

func (c *Cluster) denialOf(pod *Pod, byAccount func() map[string][]*Object) *Denial {
	o, name := pod.object, cmp.Or(pod.Spec.ServiceAccountName, "default")
	var requests []*Request
	for _, container := range pod.Containers {
		requests = append(requests, container.requests()...)
	}
	account, certain := c.find(o, serviceAccountKind, o.Namespace, name)
	if name != "default" && !certain {
		return nil
	}
	idle := c.unboundRole(account)
	if len(requests) == 0 && idle == nil {
		return nil
	}
	bindings := slices.Concat(firstFew(byAccount()[name]), firstFew(byAccount()[everyAccount]))
	grants, known := grantsOf(bindings)
	if !known {
		return nil
	}
	if idle != nil && len(grants) == 0 {
		return &Denial{Account: name, Role: &idle.Identity}
	}
	for _, request := range requests {
		if denial := request.denial(grants); denial != nil {
			denial.Account = name
			return denial
		}
	}
	return nil
}

// unboundRole returns the role that has the account's name and file, if nothing binds it.
func (c *Cluster) unboundRole(account *Object) *Object {
	if account == nil {
		return nil
	}
	for _, key := range []objectKey{{roleKind, account.Namespace, account.Name}, {clusterRoleKind, "", account.Name}} {
		if roles := c.byKey[key]; len(roles) == 1 && len(roles[0].referrers) == 0 && sameFile(account, roles[0]) && !isAggregated(roles[0]) {
			return roles[0]
		}
	}
	return nil
}

// grantsOf fails when a role is not all in the files, or has a mistake with a finding of its own.
func grantsOf(bindings []*Object) (grants []grant, known bool) {
	for _, binding := range bindings {
		i := slices.IndexFunc(binding.References, func(r *Reference) bool { return r.Use == "role" && r.Certain && r.target != nil })
		if i < 0 || binding.partial() || len(binding.VoidGrants) > 0 {
			return nil, false
		}
		role := binding.References[i].target
		typed, isClusterRole := role.Typed.(*rbacv1.ClusterRole)
		if isClusterRole && typed.AggregationRule != nil || role.unknownAt("rules") {
			return nil, false
		}
		grants = append(grants, grant{binding, role})
	}
	return grants, len(bindings) < searchLimit
}

func (r *Request) denial(grants []grant) *Denial {
	denial := &Denial{Request: r}
	for _, g := range grants {
		denial.Role = cmp.Or(denial.Role, &g.role.Identity)
		if slices.ContainsFunc(g.role.VoidGrants, func(void *VoidGrant) bool { return void.WholeRule || void.NeededAt.object != nil }) {
			return nil
		}
		if !slices.ContainsFunc(rulesOf(g.role), r.allowedBy) {
			continue
		}
		if g.binding.groupKind() == clusterBindingKind || !r.ClusterWide && mayShareNamespace(r.Namespace, g.binding.Namespace) {
			return nil
		}
		denial.Elsewhere = &g.binding.Identity
	}
	return denial
}

// allowedBy takes a rule with resourceNames to have the right ones.
func (r *Request) allowedBy(rule rbacv1.PolicyRule) bool {
	has := func(list []string, words ...string) bool {
		return slices.ContainsFunc(list, func(word string) bool { return word == "*" || slices.Contains(words, word) })
	}
	_, subresource, _ := strings.Cut(r.Resource, "/")
	itself := has(rule.APIGroups, r.Group) && has(rule.Resources, r.Resource, "*/"+subresource)
	another := len(r.instead) > 0 && has(rule.APIGroups, "") && has(rule.Resources, r.instead...)
	return has(rule.Verbs, r.Verbs...) && (itself || another)
}
