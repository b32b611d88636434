package cluster

import (
	"path"
	"slices"
	"strings"

	"github.com/podlint/podlint/internal/image"
	"github.com/podlint/podlint/internal/shell"
)

// Startup is what stands between a container and a successful start.
type Startup struct {
	// Objections holds the faults that the image's profile finds, each at its place.
	Objections []*Objection `json:"objections"`
	// DataHome is nil unless the image's server runs and has a known data directory.
	DataHome *DataHome `json:"dataHome"`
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
	// LinkClashes holds the service links that land on a variable which it may read.
	LinkClashes []*LinkClash `json:"linkClashes"`
}

// Objection is a fault that an image's profile finds in a container.
type Objection struct {
	image.Fault
	At Place `json:"at"`
}

// DataHome is where a server's data directory lies.
type DataHome struct {
	// Mount is nil when the image's own file system holds it.
	Mount *Mount `json:"mount"`
	// Persistent is set when the volume outlives the pod, and so may hold data already.
	Persistent bool `json:"persistent"`
	Preparation
}

// Preparation is what may happen to a volume before a container's server starts.
type Preparation struct {
	// Cleaned is set when something is removed, and Filled when something may be written.
	Cleaned bool `json:"cleaned"`
	Filled  bool `json:"filled"`
	// Chowned is set when its owner may be changed.
	Chowned bool `json:"chowned"`
}

// anyPreparation is what a program that is not known may do.
var anyPreparation = Preparation{Cleaned: true, Filled: true, Chowned: true}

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
		container.joinMemory()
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
	if dir := c.Behaviour.DataDir; dir != "" {
		c.DataHome = &DataHome{Mount: c.mountAt(dir)}
		if mount := c.DataHome.Mount; mount != nil && mount.Volume != nil {
			volume := mount.Volume
			c.DataHome.Persistent = !volume.Projected && volume.Type != "emptyDir" && volume.Type != "ephemeral"
			c.DataHome.Preparation = c.preparation(volume)
		}
		c.DataHome.add(c.ownPreparation())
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

// preparation looks at the pod's other containers that can write the volume.
func (c *Container) preparation(volume *Volume) Preparation {
	var p Preparation
	for _, other := range c.pod.Containers {
		writes := func(m *Mount) bool { return m.Volume == volume && !m.ReadOnly }
		if other != c && other.Role != Main && slices.ContainsFunc(other.Mounts, writes) {
			p.add(preparationBy(other.Command.Run, nil))
		}
	}
	return p
}

// ownPreparation looks at a script that runs before the server.
func (c *Container) ownPreparation() Preparation {
	run := c.Command.Run
	if run == nil || !slices.ContainsFunc(run.Calls, func(call shell.Call) bool { return call.InShell }) {
		return Preparation{}
	}
	return preparationBy(run, c.Behaviour.Programs)
}

func preparationBy(run *shell.Run, harmless []string) Preparation {
	if run == nil {
		return anyPreparation
	}
	var p Preparation
	for _, call := range run.Calls {
		switch call.Program {
		case "rm", "rmdir", "find":
			p.Cleaned = true
		case "chown":
			p.Chowned = true
		case "sh", "ash", "bash", "chgrp", "chmod", "mkdir", "ls", "id", "sleep", "sysctl", "echo":
		default:
			// A program that could write could remove as well, and the server's own could initialise.
			if !slices.Contains(harmless, call.Program) || slices.ContainsFunc(call.Args, isInitialiseFlag) {
				p.add(anyPreparation)
			}
		}
	}
	p.Filled = p.Filled || slices.ContainsFunc(run.Paths, func(use shell.PathUse) bool { return use.Action == shell.Write })
	return p
}

func isInitialiseFlag(arg string) bool { return strings.HasPrefix(arg, "--init") }

func (p *Preparation) add(other Preparation) {
	*p = Preparation{p.Cleaned || other.Cleaned, p.Filled || other.Filled, p.Chowned || other.Chowned}
}
