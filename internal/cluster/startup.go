package cluster

import (
	"path"
	"slices"
	"strings"

	"github.com/podlint/podlint/internal/image"
)

// Startup is what stands between a container and a successful start.
type Startup struct {
	// Objections holds the faults that the image's profile finds, each at its place.
	Objections []*Objection `json:"objections"`
	// CommandIsArguments is set when the command is one that the image's entrypoint takes as its argument.
	CommandIsArguments bool `json:"commandIsArguments"`
	// MissingFiles holds the paths that it names inside a mount which does not supply them.
	MissingFiles []*MissingFile `json:"missingFiles"`
	// BlankMounts holds the paths of the emptyDir mounts that nothing fills before it starts.
	BlankMounts []string `json:"blankMounts"`
	// MemoryLimit is nil when there is none.
	MemoryLimit *int64 `json:"memoryLimit"`
	// BelowRuntimeMinimum is set when that limit is too low to start any process.
	BelowRuntimeMinimum bool `json:"belowRuntimeMinimum"`
	// MemoryDemands holds the amounts that its settings or its image ask for.
	MemoryDemands []*MemoryDemand `json:"memoryDemands"`
	// DefaultMemory is set when the limit is not its own.
	DefaultMemory *DefaultMemory `json:"defaultMemory"`
	// LinkClashes holds the service links that land on a variable which it may read.
	LinkClashes []*LinkClash `json:"linkClashes"`
}

// Objection is a fault that an image's profile finds in a container.
type Objection struct {
	image.Fault
	At Place `json:"at"`
}

// MissingFile is a path that a container names and that the mount over it does not supply.
type MissingFile struct {
	Path  string `json:"path"`
	At    Place  `json:"at"`
	Mount *Mount `json:"mount"`
	// Use is "program", "argument" or "variable".
	Use string `json:"use"`
}

func (c *Cluster) joinStartup(pod *Pod) {
	for _, container := range pod.Containers {
		container.BlankMounts = container.blankMounts()
		container.MissingFiles = container.missingFiles()
		container.joinMemory(container.Spec.Resources.Limits.Memory())
		container.joinSettings()
		container.LinkClashes = c.linkClashes(container)
		if container.Behaviour != nil {
			container.joinProfile()
		}
	}
}

func (c *Container) joinProfile() {
	for _, fault := range c.Behaviour.Faults {
		c.Objections = append(c.Objections, &Objection{fault, c.placeOfFault(fault)})
	}
	if len(c.Spec.Command) > 0 && !c.Behaviour.RunsServer && len(c.Image.Config.Entrypoint) > 0 {
		servesWith := func(args ...string) bool {
			return c.Image.Behave(image.Launch{Argv: slices.Concat(c.Image.Config.Entrypoint, args)}).RunsServer
		}
		c.CommandIsArguments = servesWith(c.Command.Argv[0]) && !servesWith() && !slices.Contains(c.Behaviour.Programs, path.Base(c.Command.Argv[0]))
	}
}

func (c *Container) placeOfFault(fault image.Fault) Place {
	if at, found := c.placeOfOrigin(fault.Origin); found {
		return at
	}
	if strings.HasPrefix(fault.Kind, "env-") {
		return c.At.in("image")
	}
	return c.Command.At
}

// placeOfOrigin finds the variable, argument, mount or mounted file that a profile's value came from.
func (c *Container) placeOfOrigin(origin image.Origin) (Place, bool) {
	if variable := c.variable(origin.Env); variable != nil {
		return c.placeOfName(variable), true
	}
	if origin.Argument != "" {
		i := slices.Index(c.Command.Argv, origin.Argument)
		if i < 0 {
			i = slices.IndexFunc(c.Command.Argv, func(word string) bool { return strings.Contains(word, origin.Argument) })
		}
		if i >= 0 {
			return c.Command.ArgvAt[i], true
		}
	}
	if mount := c.mountAt(origin.Path); origin.Path != "" && mount != nil {
		return mount.At.in("mountPath"), true
	}
	return Place{}, false
}

// placeOfName leaves out the value, which may be a password.
func (c *Container) placeOfName(variable *Variable) Place {
	if c.takesWhole(variable) {
		return variable.At
	}
	return variable.At.in("name")
}

// takesWhole reports whether a variable comes with an envFrom.
func (c *Container) takesWhole(variable *Variable) bool {
	return variable.At.field.Within(c.At.in("envFrom").field)
}
