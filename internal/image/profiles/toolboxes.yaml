version: 1
# Images of tools, whose default command is a shell.
images: [nvidia/cuda, nvcr.io/nvidia/cuda, google/cloud-sdk, gcr.io/google.com/cloudsdktool/cloud-sdk,
  gcr.io/google.com/cloudsdktool/google-cloud-cli, mcr.microsoft.com/azure-cli, mcr.microsoft.com/dotnet/sdk,
  mcr.microsoft.com/dotnet/core/sdk, archlinux, kalilinux/kali-rolling, opensuse/leap, opensuse/tumbleweed,
  nicolaka/netshoot, pytorch/pytorch, continuumio/miniconda3, continuumio/anaconda3, tutum/dnsutils, tutum/curl]
unverified: [all]
config: {cmd: [bash]}
variants:
  - {when: repository ~ netshoot, config: {cmd: [zsh]}}
  - {when: tag ~ 'windows|nanoserver', unknown: true}
