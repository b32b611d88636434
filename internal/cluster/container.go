package cluster

import (
	"strconv"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/podlint/podlint/internal/image"
)

// Container is the subject of a rule about one container of a pod template.
type Container struct {
	Name string `json:"name"`
	// Title is how a message names it: container "db" of Pod "orders".
	Title string            `json:"title"`
	At    Place             `json:"at"`
	Spec  *corev1.Container `json:"spec"`
	Pod   *Template         `json:"pod"`
	World *World            `json:"world"`
	Role  Role              `json:"role"`
	// Restarts is set when it is started again even after it succeeds.
	Restarts bool         `json:"restarts"`
	Image    *image.Image `json:"image"`
	// Behaviour is nil for an image that has no profile.
	Behaviour *image.Behaviour `json:"behaviour"`
	Environment
	User   User     `json:"user"`
	Mounts []*Mount `json:"mounts"`
	// DataStore is nil unless it runs a server whose data directory is known.
	DataStore *DataStore `json:"dataStore"`
	// Command is the container's own process.
	Command *Invocation `json:"command"`
	// Execs holds its exec probes and hooks.
	Execs   []*Invocation    `json:"execs"`
	Probes  []*Probe         `json:"probes"`
	Network ContainerNetwork `json:"network"`
	Startup
	Settings
	ContainerAdvice
	Steps
	OddQuantities []*OddQuantity `json:"oddQuantities"`

	pod *Pod
}

// Role says when a container runs.
type Role string

const (
	// Main containers run together, once the init containers are done.
	Main Role = "main"
	// Init containers run one by one, and must finish.
	Init Role = "init"
	// Sidecar containers start among the init containers, and keep running.
	Sidecar Role = "sidecar"
)

// Probe is one of a container's probes.
type Probe struct {
	// Use is livenessProbe, readinessProbe or startupProbe.
	Use  string        `json:"use"`
	At   Place         `json:"at"`
	Spec *corev1.Probe `json:"spec"`
}

func (c *Cluster) joinContainers(pod *Pod) {
	pod.Volumes = c.volumesOf(pod)
	for i := range pod.Spec.InitContainers {
		spec, role := &pod.Spec.InitContainers[i], Init
		if ptr.Deref(spec.RestartPolicy, "") == corev1.ContainerRestartPolicyAlways {
			role = Sidecar
		}
		c.addContainer(pod, spec, role, pod.At.in("initContainers").item(i))
	}
	for i := range pod.Spec.Containers {
		c.addContainer(pod, &pod.Spec.Containers[i], Main, pod.At.in("containers").item(i))
	}
}

func (c *Cluster) addContainer(pod *Pod, spec *corev1.Container, role Role, at Place) {
	container := &Container{
		Name:     spec.Name,
		Title:    "container " + strconv.Quote(spec.Name) + " of " + pod.Owner.Title,
		At:       at,
		Spec:     spec,
		Pod:      &pod.Template,
		World:    c.world,
		Role:     role,
		Restarts: restarts(pod, spec, role),
		Image:    c.Images.Lookup(spec.Image),
		pod:      pod,
	}
	if role == Init {
		container.Title = "init " + container.Title
	}
	container.Environment = c.environmentOf(container)
	container.User = container.user()
	container.Mounts = container.mounts()
	container.Probes = container.probes()
	container.Command = container.command()
	container.Execs = container.execs()
	container.Behaviour = container.Image.Behave(container.launch())
	container.joinSteps()
	pod.Containers = append(pod.Containers, container)
}

func restarts(pod *Pod, spec *corev1.Container, role Role) bool {
	if spec.RestartPolicy != nil {
		return *spec.RestartPolicy == corev1.ContainerRestartPolicyAlways
	}
	policy := pod.Spec.RestartPolicy
	return role == Main && !pod.Batch && (policy == corev1.RestartPolicyAlways || policy == "")
}

func (c *Container) probes() []*Probe {
	var probes []*Probe
	add := func(use string, spec *corev1.Probe) {
		if spec != nil {
			probes = append(probes, &Probe{Use: use, At: c.At.key(use), Spec: spec})
		}
	}
	add("startupProbe", c.Spec.StartupProbe)
	add("livenessProbe", c.Spec.LivenessProbe)
	add("readinessProbe", c.Spec.ReadinessProbe)
	return probes
}

// launch describes the container to its image's profile.
func (c *Container) launch() image.Launch {
	launch := image.Launch{Argv: c.Command.Argv, Getenv: c.getenv, IsSecret: c.isSecret, ReadFiles: c.readFiles, FileMode: c.fileMode}
	if c.Command.Run != nil {
		launch.Main = c.Command.Run.Main
		for _, call := range c.Command.Run.Calls {
			launch.Calls = append(launch.Calls, call.Program)
		}
	}
	for _, mount := range c.Mounts {
		launch.Mounts = append(launch.Mounts, mount.Path)
	}
	for _, variable := range c.Env {
		launch.EnvNames = append(launch.EnvNames, variable.Name)
	}
	if !c.User.FromImage {
		launch.RunAsUser = c.User.UID
	}
	return launch
}
