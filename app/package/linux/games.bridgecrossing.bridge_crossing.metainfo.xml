<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.bridgecrossing.bridge_crossing</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>Bridge Crossing</name>
  <name xml:lang="ko">다리 건너기</name>
  <summary>Cross a glass bridge by luck and memory</summary>
  <summary xml:lang="ko">운과 기억력으로 유리 다리를 건너는 게임</summary>
  <description>
    <p>
      In each column of the bridge one tile holds and the other breaks. Remember where you fell,
      and reach the far side. Play the bridge of the day, rank your friends from a pasted chat, or
      take turns on one keyboard.
    </p>
    <p xml:lang="ko">
      위아래 두 칸 중 하나는 건널 수 있고 다른 하나는 깨집니다. 어디서 떨어졌는지 기억하면서 끝까지
      건너 보세요. 오늘의 다리에 도전하거나, 대화방을 붙여 넣어 친구들과 순위를 겨루거나, 키보드 하나로 여럿이 함께 즐길
      수도 있습니다.
    </p>
  </description>
  <launchable type="desktop-id">bridge-crossing.desktop</launchable>
  <provides>
    <binary>bridge-crossing</binary>
    <binary>bridge-crossing-console</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.6.0" date="2027-01-02"/>
    <release version="1.5.0" date="2027-01-01"/>
    <release version="1.4.0" date="2026-12-31"/>
    <release version="1.3.0" date="2026-12-29"/>
    <release version="1.2.0" date="2026-12-26"/>
    <release version="1.1.0" date="2026-12-25"/>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
