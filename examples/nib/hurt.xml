<Animation Name="Hurt" Loop="false" TexturePath="nib.png">
    <Keyframe OffsetX="0" OffsetY="288" SizeX="32" SizeY="32" Time="0.05" PivotX="16" PivotY="26">
        <Event Name="sound" Value="sounds/hurt.wav"/>
    </Keyframe>
    <Keyframe OffsetX="32" OffsetY="288" SizeX="32" SizeY="32" Time="0.15" PivotX="16" PivotY="26"/>
    <Keyframe OffsetX="64" OffsetY="288" SizeX="32" SizeY="32" Time="0.15" PivotX="16" PivotY="26"/>
    <Keyframe OffsetX="96" OffsetY="288" SizeX="32" SizeY="32" Time="0.15" PivotX="16" PivotY="26"/>
</Animation>
