# Puts the gemfall command on the PATH. WindowsApps is already on every user's, so the PATH itself,
# which NSIS would cut short if it is long, is never rewritten.
!define GEMFALL_COMMAND "$LOCALAPPDATA\Microsoft\WindowsApps\gemfall.cmd"

!macro customInstall
  Push $0
  Push $1
  # A batch file is read in the console's code page, so the user's name, with its accents, is kept out.
  StrLen $0 $LOCALAPPDATA
  StrCpy $1 $INSTDIR $0
  ${If} $1 == $LOCALAPPDATA
    StrCpy $1 $INSTDIR "" $0
    StrCpy $1 "%LOCALAPPDATA%$1"
  ${Else}
    StrCpy $1 $INSTDIR
  ${EndIf}
  CreateDirectory "$LOCALAPPDATA\Microsoft\WindowsApps"
  FileOpen $0 "${GEMFALL_COMMAND}" w
  FileWrite $0 '@"$1\resources\bin\gemfall.cmd" %*$\r$\n'
  FileClose $0
  Pop $1
  Pop $0
!macroend

!macro customUnInstall
  Delete "${GEMFALL_COMMAND}"
!macroend
