# Adds a folder to the user's PATH, or removes it. NSIS cannot: it cuts long strings short.
param([string]$Folder, [switch]$Remove)
$ErrorActionPreference = 'Stop'

# Through the registry, so that entries such as %USERPROFILE%\bin stay unexpanded.
$key = [Microsoft.Win32.Registry]::CurrentUser.CreateSubKey('Environment')
$path = $key.GetValue('Path', '', 'DoNotExpandEnvironmentNames')
$entries = @($path -split ';' | Where-Object { $_ -and $_ -ne $Folder })
if (-not $Remove) { $entries += $Folder }
$key.SetValue('Path', ($entries -join ';'), 'ExpandString')
