package cluster

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/robfig/cron/v3"

	"github.com/podlint/podlint/internal/apiserver/mysql"
	"github.com/podlint/podlint/internal/image"
)

// Mysql is what the expansion of a MysqlCluster cannot show, and what its backups and users depend on.
type Mysql struct {
	// Refusals holds the settings of mysqlConf that the server stops on.
	Refusals []*Objection `json:"refusals"`
	// Misspelt holds its keys that are a slip away from a common option, with that option.
	Misspelt map[string]string `json:"misspelt"`
	// Excess holds its settings that take the whole memory limit, or more.
	Excess []*MemoryDemand `json:"excess"`
	// ScheduleError says why backupSchedule does not parse.
	ScheduleError string `json:"scheduleError"`
	// Namesakes are the user's objects that the operator would create too.
	Namesakes []*Namesake `json:"namesakes"`
	// EmptyPasswordAt is the password's value in its Secret, if that is empty.
	EmptyPasswordAt Place `json:"emptyPasswordAt"`
	// ClusterWithoutURL is the cluster of a MysqlBackup, if it has no backupURL to fall back on.
	ClusterWithoutURL *Identity `json:"clusterWithoutURL"`
}

// Namesake is an object of the user's with the kind and name of one that an operator would create.
type Namesake struct {
	Object *Identity `json:"object"`
	// HasClusterIP is set on a Service that is not headless.
	HasClusterIP bool `json:"hasClusterIP"`
	SameFolder   bool `json:"sameFolder"`
}

// commonMysqlOptions are long enough that no other option is a slip away.
var commonMysqlOptions = []string{
	"binlog-expire-logs-seconds", "character-set-server", "collation-server", "default-time-zone", "expire-logs-days",
	"innodb-buffer-pool-instances", "innodb-buffer-pool-size", "innodb-file-per-table", "innodb-flush-log-at-trx-commit",
	"innodb-flush-method", "innodb-lock-wait-timeout", "innodb-log-buffer-size", "innodb-log-file-size", "interactive-timeout",
	"join-buffer-size", "long-query-time", "lower-case-table-names", "max-allowed-packet", "max-connect-errors", "max-connections",
	"max-heap-table-size", "performance-schema", "slow-query-log", "sort-buffer-size", "table-open-cache", "thread-cache-size",
	"transaction-isolation", "wait-timeout",
}

func (c *Cluster) joinMysql() {
	var resource *Object
	for _, o := range c.objects {
		switch {
		case o.Group == mysql.Group && o.judged():
			resource, o.Mysql = o, c.mysqlFacts(o)
		case o.origin != nil && resource != nil && o.source == resource.source:
			// What an operator creates follows its custom resource.
			c.joinCreation(resource, o)
		}
	}
}

func (c *Cluster) mysqlFacts(o *Object) *Mysql {
	facts := &Mysql{}
	switch o.Kind {
	case mysql.Kind:
		facts.EmptyPasswordAt = c.emptyValue(o, o.text("spec.secretName"), "ROOT_PASSWORD")
		if schedule := o.text("spec.backupSchedule"); !hasPlaceholder(schedule) {
			facts.ScheduleError = scheduleError(schedule)
		}
	case "MysqlUser":
		facts.EmptyPasswordAt = c.emptyValue(o, o.text("spec.password.name"), o.text("spec.password.key"))
	case "MysqlBackup":
		cluster, certain := c.find(o, mysqlClusterKind, o.Namespace, o.text("spec.clusterName"))
		if certain && cluster.text("spec.backupURL") == "" && !cluster.unknownAt("spec.backupURL") {
			facts.ClusterWithoutURL = &cluster.Identity
		}
	}
	return facts
}

func (c *Cluster) emptyValue(from *Object, secret, key string) Place {
	entries, _ := c.dataOf(from, secretKind, secret)
	if e, found := findEntry(entries, key); found && e.known && e.value == "" {
		return e.at
	}
	return Place{}
}

// scheduleError parses a schedule as the operator does, with seconds first.
func scheduleError(schedule string) string {
	if schedule == "" {
		return ""
	}
	if strings.Contains(schedule, "TZ=") && !strings.Contains(schedule, " ") {
		return "nothing follows the time zone" // The parser panics on this.
	}
	if zone, rest, _ := strings.Cut(schedule, " "); strings.Contains(zone, "TZ=") {
		schedule = rest // Which zones exist depends on the operator's image, not on this machine.
	}
	parser := cron.NewParser(cron.Second | cron.Minute | cron.Hour | cron.Dom | cron.Month | cron.DowOptional | cron.Descriptor)
	if strings.Contains(schedule, "TZ=") {
		return "the time zone must come first, and once"
	}
	if _, err := parser.Parse(schedule); err != nil {
		return err.Error()
	}
	return ""
}

func (c *Cluster) joinCreation(resource, created *Object) {
	if written, ok := resource.Typed.(*mysql.Cluster); ok && created.pod != nil {
		c.joinMysqlConf(resource, &written.Spec, created.pod)
	}
	// Every cluster of a namespace creates the Service "mysql", so the search for the user's own is bounded.
	const mostTwins = 64
	twins := c.byKey[created.key()]
	for _, twin := range twins[:min(len(twins), mostTwins)] {
		if twin.origin == nil && !twin.partial() && c.together(resource, twin) {
			resource.Mysql.Namesakes = append(resource.Mysql.Namesakes, &Namesake{
				Object:       &twin.Identity,
				HasClusterIP: twin.Kind == serviceKind.Kind && twin.text("spec.clusterIP") != "None",
				SameFolder:   sameFolder(resource, twin),
			})
		}
	}
}

// joinMysqlConf shows each setting to the image's profile as a flag.
func (c *Cluster) joinMysqlConf(o *Object, spec *mysql.Spec, pod *Pod) {
	server := pod.Containers[len(pod.Spec.InitContainers)]
	profiled, guessed := server.Image, server.Behaviour == nil
	if guessed {
		profiled = c.Images.Lookup("percona:" + mysqlVersion(spec))
	}
	if profiled.Config == nil {
		return
	}
	limit := server.Spec.Resources.Limits.Memory().Value()
	for _, key := range slices.Sorted(maps.Keys(spec.MysqlConf)) {
		value, at := spec.MysqlConf[key], o.At.in("spec.mysqlConf").key(key)
		option := strings.ReplaceAll(strings.ToLower(key), "_", "-")
		if meant := onlyTypo(option, commonMysqlOptions); meant != "" && !slices.Contains(commonMysqlOptions, option) {
			o.Mysql.Misspelt = withLabels(map[string]string{key: meant}, o.Mysql.Misspelt)
		}
		flag := "--" + key + "=" + value.String()
		behaviour := profiled.Behave(image.Launch{Argv: slices.Concat(profiled.Config.Entrypoint, []string{"mysqld", flag})})
		if behaviour == nil {
			continue
		}
		for _, fault := range behaviour.Faults {
			if fault.Kind == "argument" && fault.Argument != "" {
				fault.Unverified = cmp.Or(fault.Unverified, guessed)
				o.Mysql.Refusals = append(o.Mysql.Refusals, &Objection{fault, at})
			}
		}
		for _, need := range behaviour.Memory {
			if need.Argument != "" && limit > 0 && need.Bytes >= limit {
				o.Mysql.Excess = append(o.Mysql.Excess, &MemoryDemand{Kind: "profile", Reason: need.Reason, Bytes: need.Bytes, At: at})
			}
		}
	}
}
