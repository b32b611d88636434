// Package mysql declares the MysqlCluster resource of bitpoke/mysql-operator.
// The types hold what was written: the operator applies its defaults in memory only.
package mysql

import (
	"encoding/json"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/intstr"
)

// The names under which a Cluster is served.
const (
	Group   = "mysql.presslabs.org"
	Version = "v1alpha1"
	Kind    = "MysqlCluster"
)

// Cluster is a MysqlCluster.
type Cluster struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitzero"`

	Spec   Spec           `json:"spec"`
	Status map[string]any `json:"status,omitempty"`
}

// Spec is the wanted state of a Cluster.
type Spec struct {
	SecretName   string `json:"secretName"`
	Replicas     *int32 `json:"replicas,omitempty"`
	MysqlVersion string `json:"mysqlVersion,omitempty"`
	Image        string `json:"image,omitempty"`
	SidecarImage string `json:"sidecarImage,omitempty"`
	MinAvailable string `json:"minAvailable,omitempty"`
	ReadOnly     bool   `json:"readOnly,omitempty"`

	MysqlConf       map[string]intstr.IntOrString `json:"mysqlConf,omitempty"`
	PodSpec         PodSpec                       `json:"podSpec,omitzero"`
	VolumeSpec      VolumeSpec                    `json:"volumeSpec,omitzero"`
	TmpfsSize       *resource.Quantity            `json:"tmpfsSize,omitempty"`
	MaxSlaveLatency *int64                        `json:"maxSlaveLatency,omitempty"`
	QueryLimits     *QueryLimits                  `json:"queryLimits,omitempty"`
	ServerIDOffset  *int                          `json:"serverIDOffset,omitempty"`

	InitBucketURL        string   `json:"initBucketURL,omitempty"`
	InitBucketURI        string   `json:"initBucketURI,omitempty"`
	InitBucketSecretName string   `json:"initBucketSecretName,omitempty"`
	InitFileExtraSQL     []string `json:"initFileExtraSQL,omitempty"`

	BackupSchedule                 string   `json:"backupSchedule,omitempty"`
	BackupURL                      string   `json:"backupURL,omitempty"`
	BackupSecretName               string   `json:"backupSecretName,omitempty"`
	BackupRemoteDeletePolicy       string   `json:"backupRemoteDeletePolicy,omitempty"`
	BackupScheduleJobsHistoryLimit *int     `json:"backupScheduleJobsHistoryLimit,omitempty"`
	BackupCompressCommand          []string `json:"backupCompressCommand,omitempty"`
	BackupDecompressCommand        []string `json:"backupDecompressCommand,omitempty"`

	MetricsExporterExtraArgs   []string `json:"metricsExporterExtraArgs,omitempty"`
	RcloneExtraArgs            []string `json:"rcloneExtraArgs,omitempty"`
	XbstreamExtraArgs          []string `json:"xbstreamExtraArgs,omitempty"`
	XtrabackupExtraArgs        []string `json:"xtrabackupExtraArgs,omitempty"`
	XtrabackupPrepareExtraArgs []string `json:"xtrabackupPrepareExtraArgs,omitempty"`
	XtrabackupTargetDir        string   `json:"xtrabackupTargetDir,omitempty"`
}

// PodSpec is what a Cluster may change in its pods. It is not a core PodSpec.
type PodSpec struct {
	ImagePullPolicy  corev1.PullPolicy             `json:"imagePullPolicy,omitempty"`
	ImagePullSecrets []corev1.LocalObjectReference `json:"imagePullSecrets,omitempty"`
	Labels           map[string]string             `json:"labels,omitempty"`
	Annotations      map[string]string             `json:"annotations,omitempty"`

	Resources                     corev1.ResourceRequirements `json:"resources,omitzero"`
	MetricsExporterResources      corev1.ResourceRequirements `json:"metricsExporterResources,omitzero"`
	MysqlOperatorSidecarResources corev1.ResourceRequirements `json:"mysqlOperatorSidecarResources,omitzero"`
	PtHeartbeatResources          corev1.ResourceRequirements `json:"ptHeartbeatResources,omitzero"`

	Affinity           *corev1.Affinity    `json:"affinity,omitempty"`
	NodeSelector       map[string]string   `json:"nodeSelector,omitempty"`
	Tolerations        []corev1.Toleration `json:"tolerations,omitempty"`
	PriorityClassName  string              `json:"priorityClassName,omitempty"`
	ServiceAccountName string              `json:"serviceAccountName,omitempty"`

	BackupAffinity          *corev1.Affinity    `json:"backupAffinity,omitempty"`
	BackupNodeSelector      map[string]string   `json:"backupNodeSelector,omitempty"`
	BackupTolerations       []corev1.Toleration `json:"backupTolerations,omitempty"`
	BackupPriorityClassName string              `json:"backupPriorityClassName,omitempty"`

	MysqlLifecycle *corev1.Lifecycle    `json:"mysqlLifecycle,omitempty"`
	Volumes        []corev1.Volume      `json:"volumes,omitempty"`
	VolumeMounts   []corev1.VolumeMount `json:"volumeMounts,omitempty"`
	InitContainers []corev1.Container   `json:"initContainers,omitempty"`
	Containers     []corev1.Container   `json:"containers,omitempty"`
}

// VolumeSpec is where the data lives. The first source that is set wins.
type VolumeSpec struct {
	PersistentVolumeClaim *corev1.PersistentVolumeClaimSpec `json:"persistentVolumeClaim,omitempty"`
	HostPath              *corev1.HostPathVolumeSource      `json:"hostPath,omitempty"`
	EmptyDir              *corev1.EmptyDirVolumeSource      `json:"emptyDir,omitempty"`
	KeepAfterDelete       bool                              `json:"keepAfterDelete,omitempty"`
}

// QueryLimits configures pt-kill.
type QueryLimits struct {
	MaxQueryTime   *int     `json:"maxQueryTime,omitempty"`
	MaxIdleTime    *int     `json:"maxIdleTime,omitempty"`
	Kill           string   `json:"kill,omitempty"`
	KillMode       string   `json:"killMode,omitempty"`
	IgnoreDB       []string `json:"ignoreDb,omitempty"`
	IgnoreCommands []string `json:"ignoreCommands,omitempty"`
	IgnoreUser     []string `json:"ignoreUser,omitempty"`
}

// DeepCopyObject implements runtime.Object. It copies through JSON, which every field has come from.
func (c *Cluster) DeepCopyObject() runtime.Object {
	var duplicate Cluster
	data, err := json.Marshal(c)
	if err == nil {
		err = json.Unmarshal(data, &duplicate)
	}
	if err != nil {
		panic(fmt.Errorf("copy %s %q: %w", Kind, c.Name, err))
	}
	return &duplicate
}
