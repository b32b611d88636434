package cluster

import (
	"slices"
	"strings"

	"github.com/podlint/podlint/internal/shell"
)

// Deadlock is a step that must succeed before its pod is ready, and that dials a Service of that pod alone.
type Deadlock struct {
	Step
	Service *Identity `json:"service"`
}

// joinDeadlocks needs the Services that select the pod.
func (p *Pod) joinDeadlocks() {
	if len(p.ports.services) == 0 {
		return
	}
	for _, c := range p.Containers {
		if c.Role == Init {
			c.addDeadlocks(c.Command)
		}
		for _, exec := range c.Execs {
			if exec.Use == "readinessProbe" || exec.Use == "startupProbe" {
				c.addDeadlocks(exec)
			}
		}
	}
}

func (c *Container) addDeadlocks(invocation *Invocation) {
	if invocation.Run == nil {
		return
	}
	for _, dial := range invocation.Run.Dials {
		if dial.Conditional || dial.OnFailure != shell.Hangs && dial.OnFailure != shell.Fails {
			continue
		}
		if i := slices.IndexFunc(c.pod.ports.services, func(s *service) bool { return s.awaitsOnePod(dial) }); i >= 0 {
			c.Deadlocks = append(c.Deadlocks, &Deadlock{c.step(invocation, dial.Source), &c.pod.ports.services[i].Identity})
			return
		}
	}
}

// awaitsOnePod reports whether a dial is of this Service, and succeeds only once its one workload is ready.
func (s *service) awaitsOnePod(dial shell.Dial) bool {
	host := strings.TrimSuffix(strings.TrimSuffix(dial.Host, ".cluster.local"), ".svc")
	named := host == s.Name || host == s.Name+"."+s.Namespace
	// The name of a Service that has a cluster IP resolves without endpoints.
	needsEndpoint := dial.Port != 0 || s.headless()
	return named && needsEndpoint && len(s.pods) == 1 && !s.spec.PublishNotReadyAddresses
}
