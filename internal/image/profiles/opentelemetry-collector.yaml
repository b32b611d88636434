version: 1
images: [otel/opentelemetry-collector, otel/opentelemetry-collector-contrib, otel/opentelemetry-collector-k8s]
extends: [no-tools]
unverified: [programs]
programs: {lacks: [sh]}
