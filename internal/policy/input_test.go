package policy

import (
	"reflect"
	"testing"

	"github.com/open-policy-agent/opa/v1/ast"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/apimachinery/pkg/util/intstr"
)

func TestConverter(t *testing.T) {
	container := reflect.ValueOf(corev1.Container{
		Name:            "web",
		Resources:       corev1.ResourceRequirements{Limits: corev1.ResourceList{"memory": resource.MustParse("1Gi")}},
		SecurityContext: &corev1.SecurityContext{RunAsUser: new(int64(0)), Privileged: new(false)},
		LivenessProbe:   &corev1.Probe{ProbeHandler: corev1.ProbeHandler{TCPSocket: &corev1.TCPSocketAction{Port: intstr.FromInt32(80)}}},
	})
	for want, c := range map[string]*converter{
		`{"name": "web", "resources": {"limits": {"memory": "1Gi"}}, "livenessProbe": {"tcpSocket": {"port": 80}},
		  "securityContext": {"runAsUser": 0, "privileged": false}}`: {},
		`{"resources": {"limits": {"memory": "1Gi"}}}`: {names: map[string]bool{"resources": true, "limits": true}},
	} {
		if got := c.term(container); !got.Equal(ast.MustParseTerm(want)) {
			t.Errorf("got %v, want %s", got, want)
		}
	}
}
