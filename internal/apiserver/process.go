package apiserver

import (
	"slices"
	"sync"

	"github.com/go-logr/logr"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
	"k8s.io/apimachinery/pkg/util/version"
	utilfeature "k8s.io/apiserver/pkg/util/feature"
	"k8s.io/klog/v2"
	"k8s.io/kubernetes/pkg/api/legacyscheme"
	"k8s.io/kubernetes/pkg/capabilities"
)

// oldestEmulated is as far back as the linked libraries keep their feature gates true.
// An older server is given the gates of this one.
const oldestEmulated = latestMinor - 3

// process guards what Kubernetes keeps in global variables: the feature gates and the scheme.
var process struct {
	sync.RWMutex
	minor     int
	installed []*group
}

// enter sets the globals up for a version and some API groups, and keeps them so until
// leave is called. Callers that want the same version do not wait for each other.
func enter(minor int, groups ...*group) (leave func()) {
	minor = max(minor, oldestEmulated)
	for {
		process.RLock()
		if process.minor == minor && !slices.ContainsFunc(groups, isMissing) {
			return process.RUnlock
		}
		process.RUnlock()
		prepareProcess(minor, groups)
	}
}

func isMissing(g *group) bool { return !slices.Contains(process.installed, g) }

// prepareProcess can fail only if the linked libraries contradict themselves.
func prepareProcess(minor int, groups []*group) {
	process.Lock()
	defer process.Unlock()
	if process.minor == 0 {
		klog.SetLogger(logr.Discard())
		capabilities.Setup(true, 0) // Clusters allow privileged containers, though the flag's default does not.
	}
	if process.minor != minor {
		utilruntime.Must(utilfeature.DefaultMutableFeatureGate.SetEmulationVersion(version.MajorMinor(1, uint(minor))))
		process.minor = minor
	}
	for _, g := range groups {
		if isMissing(g) {
			utilruntime.Must(g.install.AddToScheme(legacyscheme.Scheme))
			process.installed = append(process.installed, g)
		}
	}
}
