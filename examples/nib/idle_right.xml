<Animation Name="IdleRight" Loop="true" TexturePath="nib.png">
    <Keyframe OffsetX="0" OffsetY="64" SizeX="32" SizeY="32" Time="0.5" PivotX="16" PivotY="26"/>
    <Keyframe OffsetX="32" OffsetY="64" SizeX="32" SizeY="32" Time="0.15" PivotX="16" PivotY="26"/>
    <Keyframe OffsetX="64" OffsetY="64" SizeX="32" SizeY="32" Time="0.4" PivotX="16" PivotY="26"/>
    <Keyframe OffsetX="96" OffsetY="64" SizeX="32" SizeY="32" Time="0.15" PivotX="16" PivotY="26"/>
</Animation>
