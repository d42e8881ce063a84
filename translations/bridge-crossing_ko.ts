<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko_KR" sourcelanguage="en">
<context>
    <name>AchievementsController</name>
    <message>
        <source>Quit once more to give up, and end your %1-day streak. Closing the window keeps the game.</source>
        <translation>한 번 더 종료를 누르면 포기하고, %1일 연속 기록이 끊깁니다. 창을 닫으면 게임은 그대로 남습니다.</translation>
    </message>
</context>
<context>
    <name>Actions</name>
    <message>
        <source>Copy c&amp;ode %1</source>
        <translation>코드 %1 복사(&amp;O)</translation>
    </message>
    <message>
        <source>Copy c&amp;ode</source>
        <translation>코드 복사(&amp;O)</translation>
    </message>
</context>
<context>
    <name>Appearance</name>
    <message>
        <source>For Korean, add that language in the system&apos;s settings.</source>
        <translation>한국어로 보려면 시스템 설정에서 한국어를 추가해주세요.</translation>
    </message>
    <message>
        <source>For Korean, install the package %1.</source>
        <translation>한국어로 보려면 %1 패키지를 설치해주세요.</translation>
    </message>
    <message>
        <source>No Hangul font was found, so the game is in English.</source>
        <translation>한글 글꼴이 없어 영어로 표시합니다.</translation>
    </message>
</context>
<context>
    <name>AttemptModel</name>
    <message>
        <source>Reached the far side</source>
        <translation>끝까지 건넘</translation>
    </message>
    <message>
        <source>Fell at column %1 · Bad luck</source>
        <translation>%1번 칸에서 추락 · 불운</translation>
    </message>
    <message>
        <source>Fell at column %1 · Slip</source>
        <translation>%1번 칸에서 추락 · 기억 실수</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>Bridge</source>
        <translation>다리</translation>
    </message>
    <message>
        <source>Furthest so far</source>
        <translation>여기까지 가 봤습니다</translation>
    </message>
</context>
<context>
    <name>BridgeTableModel</name>
    <message>
        <source>%1, column %2, %3</source>
        <extracomment>A tile&apos;s spoken name: row, column number, state. Keep the capitals O and X out of it.</extracomment>
        <translation>%1 %2번 칸, %3</translation>
    </message>
    <message>
        <source>Upper row</source>
        <translation>윗줄</translation>
    </message>
    <message>
        <source>Lower row</source>
        <translation>아랫줄</translation>
    </message>
    <message>
        <source>O, held</source>
        <translation>O, 건넘</translation>
    </message>
    <message>
        <source>X, broke, a slip</source>
        <translation>X, 깨짐, 기억 실수</translation>
    </message>
    <message>
        <source>X, broke</source>
        <translation>X, 깨짐</translation>
    </message>
    <message>
        <source>can be stepped on now</source>
        <translation>지금 밟을 수 있음</translation>
    </message>
    <message>
        <source>not stepped on</source>
        <translation>밟지 않음</translation>
    </message>
</context>
<context>
    <name>CalendarPanel</name>
    <message>
        <source>Calendar of daily bridges</source>
        <translation>오늘의 다리 달력</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>이전 달</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>다음 달</translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <extracomment>A format for QLocale::toString().</extracomment>
        <translation>yyyy년 M월</translation>
    </message>
    <message>
        <source>Cross today&apos;s bridge</source>
        <translation>오늘의 다리 건너기</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>이어 하기</translation>
    </message>
    <message>
        <source>See the result</source>
        <translation>결과 보기</translation>
    </message>
    <message>
        <source>Play this day</source>
        <translation>이날의 다리 건너기</translation>
    </message>
</context>
<context>
    <name>CodeDialog</name>
    <message>
        <source>Start from a code</source>
        <translation>코드로 시작</translation>
    </message>
    <message>
        <source>Bridge code</source>
        <translation>다리 코드</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>시작</translation>
    </message>
    <message>
        <source>Type a bridge code, or paste a chat with results in it.</source>
        <translation>다리 코드를 입력하거나, 결과가 담긴 대화를 붙여 넣어주세요.</translation>
    </message>
    <message>
        <source>Paste a long text with %1.</source>
        <translation>긴 글은 %1로 붙여 넣어주세요.</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>Cross a bridge where only one of the two tiles in each column holds.</source>
        <translation>위아래 두 칸 중 한 칸만 밟을 수 있는 다리를 끝까지 건너는 게임입니다.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>이 도움말을 표시합니다.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>버전을 표시합니다.</translation>
    </message>
    <message>
        <source>Use Korean (the default) or English.</source>
        <translation>언어를 고릅니다. 기본은 한국어입니다.</translation>
    </message>
    <message>
        <source>Build the bridge from this pattern, repeated as needed.</source>
        <translation>이 패턴을 반복해서 다리를 만듭니다.</translation>
    </message>
    <message>
        <source>Start the bridge that has this code.</source>
        <translation>이 코드의 다리를 바로 시작합니다.</translation>
    </message>
    <message>
        <source>Start the bridge of the day.</source>
        <translation>오늘의 다리를 바로 시작합니다.</translation>
    </message>
    <message>
        <source>An option is unknown or lacks its value. See --help.</source>
        <translation>알 수 없는 옵션이거나 값이 빠졌습니다. --help로 사용법을 확인해주세요.</translation>
    </message>
    <message>
        <source>--lang takes ko or en.</source>
        <translation>--lang에는 ko 또는 en을 지정해주세요.</translation>
    </message>
    <message>
        <source>Use only one of --pattern, --code and --daily.</source>
        <translation>--pattern, --code, --daily는 하나만 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>Write all saved games to a new file.</source>
        <translation>저장된 게임을 모두 새 파일로 내보냅니다.</translation>
    </message>
    <message>
        <source>Merge that file&apos;s games into the saved ones.</source>
        <translation>파일에 든 게임을 내 기록에 합칩니다.</translation>
    </message>
    <message>
        <source>Use --export-records or --import-records on its own.</source>
        <translation>--export-records와 --import-records는 단독으로 사용해주세요.</translation>
    </message>
</context>
<context>
    <name>ConsoleGame</name>
    <message>
        <source>Outcome: success</source>
        <extracomment>No space before the colon, unlike in the window: the assignment&apos;s tests compare this line.</extracomment>
        <translation>게임 성공 여부: 성공</translation>
    </message>
    <message>
        <source>Outcome: failure</source>
        <translation>게임 성공 여부: 실패</translation>
    </message>
    <message>
        <source>The input ended before the game did.</source>
        <translation>게임이 끝나기 전에 입력이 끝났습니다.</translation>
    </message>
    <message>
        <source>The input ended before the game did. It looks like UTF-16: save it as UTF-8.</source>
        <translation>게임이 끝나기 전에 입력이 끝났습니다. 입력이 UTF-16인 것 같으니 UTF-8로 저장해주세요.</translation>
    </message>
    <message>
        <source>A line of input is longer than 4,096 bytes.</source>
        <translation>입력 한 줄이 4,096바이트를 넘습니다.</translation>
    </message>
    <message>
        <source>Press Enter to close this window.</source>
        <translation>Enter를 누르면 창을 닫습니다.</translation>
    </message>
</context>
<context>
    <name>DailyCard</name>
    <message>
        <source>The last seven days</source>
        <translation>최근 7일</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>달력</translation>
    </message>
    <message>
        <source>See today&apos;s result</source>
        <translation>오늘의 결과 보기</translation>
    </message>
    <message>
        <source>Next bridge: %1</source>
        <translation>다음 다리는 %1에 열립니다.</translation>
    </message>
    <message>
        <source>Resume today&apos;s bridge</source>
        <translation>오늘의 다리 이어 하기</translation>
    </message>
    <message>
        <source>Cross today&apos;s bridge</source>
        <translation>오늘의 다리 건너기</translation>
    </message>
    <message>
        <source>One bridge a day, the same for everyone.</source>
        <translation>하루에 하나, 누구에게나 똑같은 다리입니다.</translation>
    </message>
    <message>
        <source>Today&apos;s bridge</source>
        <translation>오늘의 다리</translation>
    </message>
    <message>
        <source>Open today&apos;s bridge</source>
        <translation>오늘의 다리 열기</translation>
    </message>
    <message>
        <source>The records are in use, so the days cannot be shown yet.</source>
        <translation>기록 파일을 사용 중이라 아직 보여 드릴 수 없습니다.</translation>
    </message>
    <message>
        <source>The next bridge opens at midnight.</source>
        <translation>다음 다리는 자정에 열립니다.</translation>
    </message>
</context>
<context>
    <name>DayModel</name>
    <message>
        <source>Not played</source>
        <translation>미도전</translation>
    </message>
    <message>
        <source>Begun</source>
        <translation>진행 중</translation>
    </message>
    <message>
        <source>Given up</source>
        <translation>포기</translation>
    </message>
    <message>
        <source>Crossed late</source>
        <translation>지난 다리 성공</translation>
    </message>
    <message>
        <source>Crossed</source>
        <translation>성공</translation>
    </message>
    <message>
        <source>Perfect memory</source>
        <translation>완벽한 기억</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>오늘</translation>
    </message>
</context>
<context>
    <name>DisplayGuard</name>
    <message>
        <source>There is no display to open a window on. To play in the terminal, run bridge-crossing-console.</source>
        <translation>창을 띄울 디스플레이가 없습니다. 터미널에서 하려면 bridge-crossing-console을 실행해주세요.</translation>
    </message>
    <message>
        <source>The window could not be opened.</source>
        <translation>창을 띄울 수 없습니다.</translation>
    </message>
</context>
<context>
    <name>EraseBox</name>
    <message>
        <source>Delete records</source>
        <translation>기록 삭제</translation>
    </message>
    <message>
        <source>This cannot be undone, except from an export. A bridge that you have walked still counts as practice.</source>
        <translation>미리 내보내 두지 않으면 되돌릴 수 없습니다. 이미 가 본 다리는 삭제한 뒤에도 연습으로 처리됩니다.</translation>
    </message>
    <message>
        <source>Export first…</source>
        <translation>먼저 내보내기…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>All records, the streak, unfinished games, friends&apos; results and the names of party players will be deleted.</source>
        <translation>모든 기록과 연속 기록, 하던 게임, 친구들의 결과, 함께 한 사람들의 이름이 삭제됩니다.</translation>
    </message>
</context>
<context>
    <name>Errors</name>
    <message>
        <source>The bridge length must be a number from 3 to 20.</source>
        <translation>다리 길이는 3부터 20 사이의 숫자여야 합니다.</translation>
    </message>
    <message>
        <source>A column must be drawn as 0 or 1.</source>
        <translation>칸을 정하는 값은 0 또는 1이어야 합니다.</translation>
    </message>
    <message>
        <source>A pattern must be made of the capitals U and D.</source>
        <translation>패턴에는 대문자 U와 D만 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>Enter U (up) or D (down).</source>
        <translation>U(위) 또는 D(아래)를 입력해주세요.</translation>
    </message>
    <message>
        <source>Enter R (retry) or Q (quit).</source>
        <translation>R(재시도) 또는 Q(종료)를 입력해주세요.</translation>
    </message>
    <message>
        <source>Enter a capital U or D.</source>
        <translation>대문자 U 또는 D를 입력해주세요.</translation>
    </message>
    <message>
        <source>Enter a capital R or Q.</source>
        <translation>대문자 R 또는 Q를 입력해주세요.</translation>
    </message>
    <message>
        <source>The keyboard is in Hangul mode. Press the 한/영 key, then enter U or D.</source>
        <translation>한글 입력 상태입니다. 한/영 키를 누른 뒤 U 또는 D를 입력해주세요.</translation>
    </message>
    <message>
        <source>The keyboard is in Hangul mode. Press the 한/영 key, then enter R or Q.</source>
        <translation>한글 입력 상태입니다. 한/영 키를 누른 뒤 R 또는 Q를 입력해주세요.</translation>
    </message>
    <message>
        <source>Choose a length and start a game first.</source>
        <translation>먼저 다리 길이를 정하고 게임을 시작해주세요.</translation>
    </message>
    <message>
        <source>You have fallen. Press R to retry or Q to quit.</source>
        <translation>다리에서 떨어졌습니다. R(재시도) 또는 Q(종료)를 선택해주세요.</translation>
    </message>
    <message>
        <source>You can retry or quit only after a fall. Press U or D.</source>
        <translation>재시도와 종료는 떨어진 뒤에만 할 수 있습니다. U 또는 D를 선택해주세요.</translation>
    </message>
    <message>
        <source>That is not a valid code. Check its eight characters.</source>
        <translation>올바른 코드가 아닙니다. 여덟 글자를 다시 확인해주세요.</translation>
    </message>
    <message>
        <source>That code needs a newer version of the game.</source>
        <translation>이 코드를 열려면 새 버전의 게임이 필요합니다.</translation>
    </message>
    <message>
        <source>The text holds several codes. Enter just one.</source>
        <translation>코드가 여러 개 들어 있습니다. 하나만 입력해주세요.</translation>
    </message>
    <message>
        <source>A party takes 2 to 8 players.</source>
        <translation>2명부터 8명까지 함께 할 수 있습니다.</translation>
    </message>
    <message>
        <source>Every player needs a name.</source>
        <translation>이름을 모두 입력해주세요.</translation>
    </message>
    <message>
        <source>A name can have up to 20 characters.</source>
        <translation>이름은 20자까지 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>Two players have the same name.</source>
        <translation>같은 이름이 있습니다. 서로 다른 이름을 입력해주세요.</translation>
    </message>
    <message>
        <source>That game is being played in another window.</source>
        <translation>다른 창에서 진행 중인 게임입니다.</translation>
    </message>
    <message>
        <source>The record could not be read.</source>
        <translation>기록을 읽을 수 없습니다.</translation>
    </message>
    <message>
        <source>The records could not be deleted.</source>
        <translation>기록을 삭제하지 못했습니다.</translation>
    </message>
    <message>
        <source>The records are in use. Please wait a moment.</source>
        <translation>기록 파일을 사용 중입니다. 잠시 후 다시 시도해주세요.</translation>
    </message>
    <message>
        <source>That file could not be opened.</source>
        <translation>파일을 열 수 없습니다.</translation>
    </message>
    <message>
        <source>That file holds no records of this game.</source>
        <translation>이 파일에는 다리 건너기 기록이 없습니다.</translation>
    </message>
    <message>
        <source>That file needs a newer version of the game.</source>
        <translation>이 파일을 열려면 새 버전의 게임이 필요합니다.</translation>
    </message>
    <message>
        <source>A file larger than 512 MiB cannot be imported.</source>
        <translation>512MiB가 넘는 파일은 가져올 수 없습니다.</translation>
    </message>
    <message>
        <source>A file of that name exists. Choose another name.</source>
        <translation>같은 이름의 파일이 이미 있습니다. 다른 이름을 입력해주세요.</translation>
    </message>
    <message>
        <source>The game keeps its records in that file. Choose another name.</source>
        <translation>게임이 기록을 저장하는 파일입니다. 다른 이름을 입력해주세요.</translation>
    </message>
    <message>
        <source>Nothing was imported, because games cannot be saved just now.</source>
        <translation>지금은 기록을 저장할 수 없어 가져오지 못했습니다.</translation>
    </message>
    <message>
        <source>That file could not be written. Check its folder and the free space.</source>
        <translation>파일을 만들지 못했습니다. 폴더와 남은 공간을 확인해주세요.</translation>
    </message>
    <message>
        <source>Cancelled. Nothing has changed.</source>
        <translation>취소했습니다. 기록은 그대로입니다.</translation>
    </message>
    <message>
        <source>The output cannot be written.</source>
        <translation>출력할 수 없습니다.</translation>
    </message>
    <message>
        <source>The code was typed in Hangul mode. Press the 한/영 key and type it again.</source>
        <translation>코드가 한글로 입력되었습니다. 한/영 키를 누른 뒤 다시 입력해주세요.</translation>
    </message>
    <message>
        <source>That key already does something else. Choose another.</source>
        <translation>이미 쓰고 있는 키입니다. 다른 키를 선택해주세요.</translation>
    </message>
    <message>
        <source>That key is needed to work the window. Choose another.</source>
        <translation>창을 조작하는 데 필요한 키입니다. 다른 키를 선택해주세요.</translation>
    </message>
    <message>
        <source>A game can be reviewed once it is over.</source>
        <translation>게임을 끝낸 뒤에 돌아볼 수 있습니다.</translation>
    </message>
    <message>
        <source>Finish your first game on that bridge first.</source>
        <translation>이 다리에서 처음 시작한 게임을 먼저 끝내주세요.</translation>
    </message>
    <message>
        <source>That day&apos;s bridge is not open yet.</source>
        <translation>아직 열리지 않은 다리입니다.</translation>
    </message>
    <message>
        <source>The text is longer than 2,000,000 characters. Copy less of the chat.</source>
        <translation>글이 200만 자를 넘습니다. 대화를 나누어 복사해주세요.</translation>
    </message>
    <message>
        <source>The pasted text holds no result of this game.</source>
        <translation>붙여 넣은 글에 다리 건너기 결과가 없습니다.</translation>
    </message>
    <message>
        <source>You have walked that bridge before, and that game is no longer in the records.</source>
        <translation>전에 건너 본 다리인데, 그 게임이 기록에 남아 있지 않습니다.</translation>
    </message>
    <message>
        <source>That key types nothing by itself. Choose another.</source>
        <translation>단독으로는 입력되지 않는 키입니다. 다른 키를 선택해주세요.</translation>
    </message>
    <message>
        <source>The pasted text holds no name.</source>
        <translation>붙여 넣은 글에 이름이 없습니다.</translation>
    </message>
    <message>
        <source>There is no text to paste. Copy the chat as text, not as a picture.</source>
        <translation>붙여 넣을 글이 없습니다. 대화를 사진이 아닌 글로 복사해주세요.</translation>
    </message>
    <message>
        <source>This game is over. Start a new one.</source>
        <translation>이미 끝난 게임입니다. 새 게임을 시작해주세요.</translation>
    </message>
    <message>
        <source>The records have been deleted, but not the last party&apos;s names: the settings file cannot be written.</source>
        <translation>기록은 삭제했지만, 설정 파일에 쓸 수 없어 함께 한 사람들의 이름은 삭제하지 못했습니다.</translation>
    </message>
    <message>
        <source>The text holds no result of this game, and no bridge code.</source>
        <translation>이 글에는 다리 건너기 결과도, 다리 코드도 없습니다.</translation>
    </message>
    <message>
        <source>The text is longer than 1,000,000 characters. Copy less of the list.</source>
        <translation>글이 100만 자를 넘습니다. 명단을 나누어 복사해주세요.</translation>
    </message>
    <message>
        <source>There is no text to paste. Copy the names as text, not as a picture.</source>
        <translation>붙여 넣을 글이 없습니다. 명단을 사진이 아닌 글로 복사해주세요.</translation>
    </message>
    <message>
        <source>The friend was removed, but the damaged records could not be deleted.</source>
        <translation>친구는 삭제했지만, 손상된 기록 파일은 삭제하지 못했습니다.</translation>
    </message>
    <message>
        <source>All eight seats are taken. Remove a player to add another.</source>
        <translation>여덟 자리가 모두 찼습니다. 새로 넣으려면 한 명을 삭제해주세요.</translation>
    </message>
</context>
<context>
    <name>FriendsController</name>
    <message>
        <source>Result copied. Paste it into a chat.</source>
        <translation>결과를 복사했습니다. 대화방에 붙여 넣어주세요.</translation>
    </message>
    <message>
        <source>Code copied. Paste it into a chat.</source>
        <translation>코드를 복사했습니다. 대화방에 붙여 넣어주세요.</translation>
    </message>
    <message>
        <source>Ranking copied. Paste it into a chat.</source>
        <translation>순위를 복사했습니다. 대화방에 붙여 넣어주세요.</translation>
    </message>
    <message>
        <source>Result copied without a name. Paste it into a chat.</source>
        <translation>이름 없이 결과를 복사했습니다. 대화방에 붙여 넣어주세요.</translation>
    </message>
    <message>
        <source>Result copied as %1. Paste it into a chat.</source>
        <translation>%1 이름으로 결과를 복사했습니다. 대화방에 붙여 넣어주세요.</translation>
    </message>
</context>
<context>
    <name>FriendsPage</name>
    <message>
        <source>Friends&apos; ranking</source>
        <translation>친구 순위</translation>
    </message>
    <message>
        <source>Previous week</source>
        <translation>이전 주</translation>
    </message>
    <message>
        <source>Next week</source>
        <translation>다음 주</translation>
    </message>
    <message>
        <source>The week&apos;s ranking</source>
        <translation>주간 순위</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>뒤로</translation>
    </message>
    <message>
        <source>Remove friend</source>
        <translation>친구 삭제</translation>
    </message>
    <message>
        <source>Paste a chat</source>
        <translation>대화 붙여 넣기</translation>
    </message>
    <message>
        <source>Copy ranking</source>
        <translation>순위 복사</translation>
    </message>
    <message>
        <source>Open this day</source>
        <translation>이날의 다리</translation>
    </message>
    <message>
        <source>Someone else has your name. You can change it in Game › My name.</source>
        <translation>나와 이름이 같은 친구가 있습니다. 이름은 게임 › 내 이름에서 바꿀 수 있습니다.</translation>
    </message>
    <message>
        <source>Copy your whole group chat, with everyone&apos;s results in it, and press %1 here.
Everyone who has shared a daily bridge gets a row.</source>
        <translation>친구들이 결과를 올린 대화방을 통째로 복사한 뒤, 여기서 %1를 눌러주세요.
오늘의 다리 결과를 올린 친구가 모두 순위에 오릅니다.</translation>
    </message>
    <message>
        <source>No friend&apos;s result in that week.</source>
        <translation>그 주에는 친구의 결과가 없습니다.</translation>
    </message>
    <message>
        <source>No friend&apos;s result this week.</source>
        <translation>이번 주에는 친구의 결과가 없습니다.</translation>
    </message>
    <message>
        <source>Not in a pasted chat yet: %1. Your friends&apos; tables may differ.</source>
        <translation>%1요일 결과가 대화에 아직 없습니다. 친구들에게는 순위가 다르게 보일 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>GamePage</name>
    <message>
        <source>Round %1</source>
        <translation>%1라운드</translation>
    </message>
    <message>
        <source>Cross today&apos;s bridge</source>
        <translation>오늘의 다리 건너기</translation>
    </message>
    <message>
        <source>Oops, a slip! That column had shown its answer.</source>
        <translation>앗, 기억 실수! 이미 답이 나온 칸입니다.</translation>
    </message>
    <message>
        <source>Bad luck! That column was new, so it doesn&apos;t count as a slip.</source>
        <translation>불운! 처음 밟는 칸이라 실수는 아닙니다.</translation>
    </message>
    <message>
        <source>See today&apos;s result</source>
        <translation>오늘의 결과 보기</translation>
    </message>
    <message>
        <source>Change players</source>
        <translation>참가자 바꾸기</translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>How to play</source>
        <translation>게임 방법</translation>
    </message>
    <message>
        <source>Rules and keys</source>
        <translation>규칙과 단축키</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>규칙</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>단축키</translation>
    </message>
    <message>
        <source>In each column one tile holds (O) and the other breaks (X). Reach the far side to win.</source>
        <translation>위아래 두 칸 중 하나는 건널 수 있고(O) 다른 하나는 깨집니다(X). 끝까지 건너면 성공입니다.</translation>
    </message>
    <message>
        <source>After a fall, retry the same bridge from the start, or quit.</source>
        <translation>떨어지면 같은 다리를 처음부터 다시 건너거나 게임을 종료할 수 있습니다.</translation>
    </message>
    <message>
        <source>New game; an unfinished one stays in the records</source>
        <translation>새 게임 (하던 게임은 기록에 남습니다)</translation>
    </message>
    <message>
        <source>A fall on a new column is bad luck. A fall on a column that you have reached before is a slip. Win without a slip for perfect memory.</source>
        <translation>처음 밟는 칸에서 떨어지면 ‘불운’, 이미 답이 나온 칸에서 떨어지면 ‘기억 실수’입니다. 기억 실수 없이 건너면 ‘완벽한 기억’을 달성합니다.</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>전체 화면</translation>
    </message>
    <message>
        <source>Leave the records, a review or full screen</source>
        <translation>기록, 돌아보기, 전체 화면에서 나가기</translation>
    </message>
    <message>
        <source>The memory rate is the share of your steps onto columns already shown that held.</source>
        <translation>기억률은 이미 답이 나온 칸을 다시 밟을 때 맞힌 비율입니다.</translation>
    </message>
    <message>
        <source>Start; retry after a fall; the marked button of a result</source>
        <translation>시작, 떨어진 뒤 재시도, 결과 화면의 강조된 버튼</translation>
    </message>
    <message>
        <source>Read friends&apos; results from a copied chat</source>
        <translation>복사한 대화에서 친구들의 결과 읽기</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>소리 켜기 / 끄기</translation>
    </message>
    <message>
        <source>The bridge of the day is the same for everyone, and changes at midnight in Korea.</source>
        <translation>‘오늘의 다리’는 누구에게나 똑같고, 한국 시간 자정에 바뀝니다.</translation>
    </message>
    <message>
        <source>Your streak grows with each day on which you start that bridge and cross it.</source>
        <translation>그날의 다리를 그날 시작해 건너면 연속 기록이 하루씩 늘어납니다.</translation>
    </message>
    <message>
        <source>Friends are ranked from Monday to Sunday, by days crossed and then by memory rate.</source>
        <translation>친구 순위는 월요일부터 일요일까지 건넌 날 수로 정하고, 같으면 기억률로 가립니다.</translation>
    </message>
    <message>
        <source>A tag such as (7K2Q) on a shared result stands for a computer, and tells namesakes apart.</source>
        <translation>결과에 붙는 (7K2Q) 같은 꼬리표는 컴퓨터마다 달라서, 이름이 같은 친구를 구별해 줍니다.</translation>
    </message>
</context>
<context>
    <name>HistoryDelegate</name>
    <message>
        <source>Resume ›</source>
        <translation>이어 하기 ›</translation>
    </message>
</context>
<context>
    <name>HistoryModel</name>
    <message>
        <source>Unfinished · attempt %1</source>
        <translation>진행 중 · %1차 시도</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>패턴</translation>
    </message>
    <message>
        <source>Unreadable record</source>
        <translation>읽을 수 없는 기록</translation>
    </message>
    <message>
        <source>Left as it is</source>
        <translation>파일에 그대로 있음</translation>
    </message>
</context>
<context>
    <name>KeyMap</name>
    <message>
        <source>Step on the upper tile</source>
        <translation>위 칸으로 이동</translation>
    </message>
    <message>
        <source>Step on the lower tile</source>
        <translation>아래 칸으로 이동</translation>
    </message>
    <message>
        <source>Retry after a fall</source>
        <translation>떨어진 뒤 재시도</translation>
    </message>
    <message>
        <source>Quit after a fall</source>
        <translation>떨어진 뒤 종료</translation>
    </message>
</context>
<context>
    <name>KeyRow</name>
    <message>
        <source>None</source>
        <translation>없음</translation>
    </message>
</context>
<context>
    <name>KeysDialog</name>
    <message>
        <source>Keys</source>
        <translation>키 설정</translation>
    </message>
    <message>
        <source>&amp;Clear all</source>
        <translation>초기화(&amp;C)</translation>
    </message>
    <message>
        <source>Second key: %1</source>
        <translation>추가 키: %1</translation>
    </message>
    <message>
        <source>Select a field and press the key to add. Backspace removes it.
The keys in bold always work. A punctuation key may not, under another keyboard layout.</source>
        <translation>입력란을 선택한 뒤 추가할 키를 눌러주세요. Backspace로 삭제합니다.
굵게 표시된 키는 항상 쓸 수 있습니다. 문장 부호 키는 자판을 바꾸면 안 될 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>LadderModel</name>
    <message>
        <source>medal won</source>
        <translation>메달 획득</translation>
    </message>
    <message>
        <source>no medal yet</source>
        <translation>메달 없음</translation>
    </message>
    <message>
        <source>not played</source>
        <translation>미도전</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %Ln games won</source>
        <translation>
            <numerusform>%Ln판 중 %1판 성공</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Bridge Crossing</source>
        <translation>다리 건너기</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>메뉴</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>게임(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>진행(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>보기(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>언어(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>테마(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>도움말(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>새 게임(&amp;N)</translation>
    </message>
    <message>
        <source>Bridge of the &amp;day</source>
        <translation>오늘의 다리(&amp;D)</translation>
    </message>
    <message>
        <source>Start from a &amp;code…</source>
        <translation>코드로 시작(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Party relay…</source>
        <translation>여럿이 함께(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Records</source>
        <translation>기록(&amp;R)</translation>
    </message>
    <message>
        <source>E&amp;xit</source>
        <translation>끝내기(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation>위(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Down</source>
        <translation>아래(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Retry</source>
        <translation>재시도(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Quit this game</source>
        <translation>이번 게임 종료(&amp;Q)</translation>
    </message>
    <message>
        <source>One column &amp;longer</source>
        <translation>한 칸 더 길게(&amp;L)</translation>
    </message>
    <message>
        <source>Re&amp;view</source>
        <translation>돌아보기(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Copy result</source>
        <translation>결과 복사(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>시스템 설정(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>밝게(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>어둡게(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Animations</source>
        <translation>애니메이션(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>게임 방법(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Bridge Crossing</source>
        <translation>다리 건너기 정보(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>전체 화면(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Keys…</source>
        <translation>키 설정(&amp;K)…</translation>
    </message>
    <message>
        <source>Ca&amp;lendar</source>
        <translation>달력(&amp;L)</translation>
    </message>
    <message>
        <source>One &amp;more round</source>
        <translation>한 판 더(&amp;M)</translation>
    </message>
    <message>
        <source>About Bridge Crossing</source>
        <translation>다리 건너기 정보</translation>
    </message>
    <message>
        <source>&amp;Friends&apos; ranking</source>
        <translation>친구 순위(&amp;F)</translation>
    </message>
    <message>
        <source>P&amp;aste a chat</source>
        <translation>대화 붙여 넣기(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;My name…</source>
        <translation>내 이름(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>소리(&amp;S)</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>소리</translation>
    </message>
    <message>
        <source>Last &amp;week&apos;s ranking</source>
        <translation>지난주 순위(&amp;W)</translation>
    </message>
    <message>
        <source>Sound on</source>
        <translation>소리 켜짐</translation>
    </message>
    <message>
        <source>Sound off</source>
        <translation>소리 꺼짐</translation>
    </message>
    <message>
        <source>Cross a glass bridge by luck and memory.&lt;br&gt;Made with Qt %1, which is used under the GNU LGPL, version 3.</source>
        <translation>운과 기억력으로 유리 다리를 건너는 게임입니다.&lt;br&gt;Qt %1 사용 (GNU LGPL 버전 3)</translation>
    </message>
</context>
<context>
    <name>MergeReport</name>
    <message>
        <source>Importing records…</source>
        <translation>기록을 가져오는 중…</translation>
    </message>
    <message>
        <source>Exporting records…</source>
        <translation>기록을 내보내는 중…</translation>
    </message>
    <message>
        <source>Rescuing records…</source>
        <translation>기록을 복구하는 중…</translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln games.</source>
        <translation>
            <numerusform>게임 %Ln판을 가져왔습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>There was no new game to import.</source>
        <translation>새로 가져온 게임은 없습니다.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln games were brought up to date.</source>
        <translation>
            <numerusform>%Ln판은 더 진행된 내용으로 바꿨습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln games were here already.</source>
        <translation>
            <numerusform>%Ln판은 이미 있었습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln results of friends.</source>
        <translation>
            <numerusform>친구 결과 %Ln개를 추가했습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln games.</source>
        <translation>
            <numerusform>게임 %Ln판을 내보냈습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Exported the records.</source>
        <translation>기록을 내보냈습니다.</translation>
    </message>
    <message numerus="yes">
        <source>The file also holds %Ln results of friends.</source>
        <translation>
            <numerusform>친구 결과 %Ln개도 함께 담았습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln entries that could not be read.</source>
        <translation>
            <numerusform>읽을 수 없는 기록 %Ln개는 건너뛰었습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>A damaged part was not read.</source>
        <translation>손상된 부분은 읽지 못했습니다.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln games are now practice.</source>
        <translation>
            <numerusform>%Ln판은 연습으로 바뀌었습니다.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NameDialog</name>
    <message>
        <source>My name</source>
        <translation>내 이름</translation>
    </message>
    <message>
        <source>This name goes on the results that you copy. Leave it empty for none.
Your earlier results go with a new name, so each player needs a user account of their own on the computer.</source>
        <translation>복사하는 결과에 들어갈 이름입니다. 비워 두면 이름 없이 복사합니다.
이름을 바꾸면 전에 올린 결과도 따라가니, 컴퓨터의 사용자 계정은 사람마다 따로 사용해주세요.</translation>
    </message>
    <message>
        <source>This was your name in the imported records.
Keep it, and your friends see your results in one row.</source>
        <translation>가져온 기록에서 쓰던 내 이름입니다.
그대로 쓰면 친구들의 순위표에서도 한 사람으로 이어집니다.</translation>
    </message>
</context>
<context>
    <name>OwnerBox</name>
    <message>
        <source>Whose result is this?</source>
        <translation>결과 확인</translation>
    </message>
    <message>
        <source>This bridge has a result under your name, from another computer:</source>
        <translation>이 다리에는 다른 컴퓨터에서 내 이름으로 올린 결과가 있습니다.</translation>
    </message>
    <message>
        <source>If it is yours, this game is practice.</source>
        <translation>내 결과라면 이번 게임은 연습이 됩니다.</translation>
    </message>
    <message>
        <source>It is mine</source>
        <translation>내 결과입니다</translation>
    </message>
    <message>
        <source>It is a namesake&apos;s</source>
        <translation>이름이 같은 친구입니다</translation>
    </message>
</context>
<context>
    <name>PartyController</name>
    <message>
        <source>Quit once more to end this round for everyone. Retry passes the turn.</source>
        <translation>한 번 더 종료를 누르면 이번 라운드가 모두 끝납니다. 재시도하면 다음 사람 차례입니다.</translation>
    </message>
</context>
<context>
    <name>PartyDialog</name>
    <message>
        <source>Party relay</source>
        <translation>여럿이 함께</translation>
    </message>
    <message>
        <source>Bridge &amp;length</source>
        <translation>다리 길이(&amp;L)</translation>
    </message>
    <message>
        <source>Bridge length, 3 to 20</source>
        <translation>다리 길이, 3부터 20까지</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>시작</translation>
    </message>
    <message>
        <source>For all %2 to be likely to get a turn, choose %1 columns or more.</source>
        <translation>%2명 모두에게 차례가 가도록 %1칸 이상을 권합니다.</translation>
    </message>
    <message>
        <source>&amp;Pick from the list…</source>
        <translation>명단에서 고르기(&amp;P)…</translation>
    </message>
    <message numerus="yes">
        <source>%n seated.</source>
        <translation>
            <numerusform>%n명을 넣었습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Empty all seats</source>
        <translation>모두 비우기(&amp;E)</translation>
    </message>
    <message>
        <source>The records cannot be read just now, so the last party may be missing.</source>
        <translation>지금은 기록을 읽을 수 없어, 지난 참가자와 우승 횟수가 빠졌을 수 있습니다.</translation>
    </message>
    <message>
        <source>This starts a new party, in a random order.</source>
        <translation>1라운드부터 새로 시작합니다. 순서는 무작위로 정합니다.</translation>
    </message>
    <message>
        <source>Round %1 is under way, and will start again on a new bridge.</source>
        <translation>시작을 누르면 진행 중인 %1라운드를 새 다리에서 다시 시작합니다.</translation>
    </message>
    <message>
        <source>The party goes on with round %1.</source>
        <translation>지난 참가자와 함께 %1라운드를 이어 갑니다.</translation>
    </message>
    <message>
        <source>Set to %1 columns, so that all %2 are likely to get a turn.</source>
        <translation>%2명 모두에게 차례가 가도록 %1칸으로 맞췄습니다.</translation>
    </message>
    <message>
        <source>2 to 8 players share one bridge, and each fall passes the turn.
Press Enter after each name, or right-click any seat to paste a list. Enter in an empty seat starts.
Mend a name and start, and it keeps its wins. A name that is removed takes them along.</source>
        <translation>2~8명이 다리 하나를 함께 건넙니다. 떨어지면 다음 사람에게 차례가 넘어갑니다.
이름마다 Enter를 누르거나, 자리를 오른쪽 클릭해 명단을 붙여 넣어주세요. 빈자리에서 Enter를 누르면 시작합니다.
이름을 고쳐 쓰고 시작하면 우승 횟수가 이어지고, 삭제하면 우승 횟수도 사라집니다.</translation>
    </message>
</context>
<context>
    <name>PasteReport</name>
    <message>
        <source>unreadable %1</source>
        <translation>읽을 수 없음 %1개</translation>
    </message>
    <message>
        <source>impossible %1</source>
        <translation>불가능한 기록 %1개</translation>
    </message>
    <message>
        <source>practice %1</source>
        <translation>연습 %1개</translation>
    </message>
    <message>
        <source>party %1</source>
        <translation>여럿이 함께 %1개</translation>
    </message>
    <message>
        <source>New results: %1</source>
        <translation>새 결과 %1개</translation>
    </message>
    <message>
        <source>code of another day %1</source>
        <translation>날짜와 코드가 다름 %1개</translation>
    </message>
    <message>
        <source>Already known: %1</source>
        <translation>이미 있는 결과 %1개</translation>
    </message>
    <message>
        <source>Your own: %1</source>
        <translation>내 결과 %1개</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>제외: %1</translation>
    </message>
    <message>
        <source>Your result from another computer: %1</source>
        <translation>다른 컴퓨터에서 한 내 결과: %1</translation>
    </message>
    <message>
        <source>Another computer had your tag, so this one has a new one. Check your name, and share your result again.</source>
        <translation>다른 컴퓨터와 꼬리표가 같아 새로 받았습니다. 이름을 확인하고 결과를 다시 올려주세요.</translation>
    </message>
    <message>
        <source>Several results on one bridge, so only the lowest counts: %1</source>
        <translation>%1: 같은 다리의 결과가 여러 개라 낮은 기록만 반영합니다</translation>
    </message>
</context>
<context>
    <name>PlayPanel</name>
    <message>
        <source>▲ Up (U)</source>
        <translation>▲ 위 (U)</translation>
    </message>
    <message>
        <source>Up (U)</source>
        <translation>위 (U)</translation>
    </message>
    <message>
        <source>▼ Down (D)</source>
        <translation>▼ 아래 (D)</translation>
    </message>
    <message>
        <source>Down (D)</source>
        <translation>아래 (D)</translation>
    </message>
    <message>
        <source>Retry (R)</source>
        <translation>재시도 (R)</translation>
    </message>
    <message>
        <source>Quit (Q)</source>
        <translation>종료 (Q)</translation>
    </message>
    <message>
        <source>Quitting ends your %1-day streak.</source>
        <translation>종료하면 %1일 연속이 끊깁니다.</translation>
    </message>
</context>
<context>
    <name>PlayerDialog</name>
    <message>
        <source>Who is playing?</source>
        <translation>사용자 확인</translation>
    </message>
    <message>
        <source>Yes, it is me</source>
        <translation>네, 저입니다</translation>
    </message>
    <message>
        <source>I am someone else</source>
        <translation>다른 사람입니다</translation>
    </message>
    <message>
        <source>This computer is on another network, or its disk was copied from another.
If it is you, your results stay in one row, and you will not be asked again.
Anyone else gets a tag of their own, and gives their own name.</source>
        <translation>네트워크가 바뀌었거나, 다른 컴퓨터에서 복제한 디스크인 것 같습니다.
본인이라면 전에 올린 결과와 한 사람으로 이어지고, 다시 묻지 않습니다.
다른 사람이라면 새 꼬리표를 받고, 이름도 새로 넣습니다.</translation>
    </message>
    <message>
        <source>Are you the player who shared results from here? (Tag %1)</source>
        <translation>여기서 결과를 올리던 분이 맞습니까? (꼬리표 %1)</translation>
    </message>
    <message>
        <source>Are you %1?</source>
        <translation>%1 님이 맞습니까?</translation>
    </message>
</context>
<context>
    <name>PlayerRow</name>
    <message>
        <source>Remove</source>
        <translation>삭제</translation>
    </message>
</context>
<context>
    <name>RankingModel</name>
    <message>
        <source>Memory rate</source>
        <translation>기억률</translation>
    </message>
    <message>
        <source>Slips</source>
        <translation>기억 실수</translation>
    </message>
    <message>
        <source>Bad luck</source>
        <translation>불운</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>건넌 날</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>우승</translation>
    </message>
    <message>
        <source>This round</source>
        <translation>이번 라운드</translation>
    </message>
    <message>
        <source>New columns</source>
        <translation>처음 밟은 칸</translation>
    </message>
    <message>
        <source>No turn</source>
        <translation>차례 없음</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>건넘</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>순위</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>none</source>
        <translation>없음</translation>
    </message>
    <message numerus="yes">
        <source>%n falls</source>
        <translation>
            <numerusform>추락 %n회</numerusform>
        </translation>
    </message>
    <message>
        <source>Late</source>
        <translation>마감 후</translation>
    </message>
    <message>
        <source>champion of the week before</source>
        <translation>지난주 챔피언</translation>
    </message>
</context>
<context>
    <name>RankingTexts</name>
    <message>
        <source>Me</source>
        <translation>나</translation>
    </message>
    <message>
        <source>Friend</source>
        <translation>친구</translation>
    </message>
    <message>
        <source>Friend %1</source>
        <translation>친구 %1</translation>
    </message>
    <message>
        <source>Gave up</source>
        <translation>포기</translation>
    </message>
    <message>
        <source>Crossed</source>
        <translation>성공</translation>
    </message>
    <message>
        <source>It is a draw</source>
        <translation>비겼습니다</translation>
    </message>
    <message>
        <source>the same memory rate</source>
        <translation>기억률이 같습니다</translation>
    </message>
    <message>
        <source>as many slips</source>
        <translation>기억 실수 횟수가 같습니다</translation>
    </message>
    <message>
        <source>only one crossed</source>
        <translation>한 사람만 건넜습니다</translation>
    </message>
    <message>
        <source>a higher memory rate</source>
        <translation>기억률이 더 높습니다</translation>
    </message>
    <message>
        <source>fewer slips</source>
        <translation>기억 실수가 더 적습니다</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>내가 이겼습니다</translation>
    </message>
    <message>
        <source>Your friend won</source>
        <translation>친구가 이겼습니다</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 ~ %2</translation>
    </message>
    <message>
        <source>Ranking of %1</source>
        <translation>%1 순위</translation>
    </message>
    <message>
        <source>%1 of 7 days</source>
        <extracomment>The reader of chats knows a ranking by these words. See model/text/chat.cpp.</extracomment>
        <translation>7일 중 %1일</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 외 %n명</numerusform>
        </translation>
    </message>
    <message>
        <source>First try</source>
        <translation>한 번에 성공</translation>
    </message>
    <message>
        <source>Joint %1 of %2</source>
        <translation>%2명 중 공동 %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2명 중 %1</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>마감</translation>
    </message>
    <message>
        <source>Ends today</source>
        <translation>오늘 마감</translation>
    </message>
    <message numerus="yes">
        <source>%n days left</source>
        <translation>
            <numerusform>%n일 남음</numerusform>
        </translation>
    </message>
    <message>
        <source>Last week&apos;s champions: %1</source>
        <translation>지난주 공동 챔피언: %1</translation>
    </message>
    <message>
        <source>Last week&apos;s champion: %1</source>
        <translation>지난주 챔피언: %1</translation>
    </message>
    <message>
        <source>You came %1</source>
        <translation>내 순위 %1</translation>
    </message>
    <message>
        <source>%1th</source>
        <extracomment>A place in a ranking. English has four endings, and another language may repeat one.</extracomment>
        <translation>%1위</translation>
    </message>
    <message>
        <source>%1st</source>
        <translation>%1위</translation>
    </message>
    <message>
        <source>%1nd</source>
        <translation>%1위</translation>
    </message>
    <message>
        <source>%1rd</source>
        <translation>%1위</translation>
    </message>
    <message>
        <source>Champion: %1</source>
        <translation>챔피언: %1</translation>
    </message>
    <message>
        <source>Champions: %1</source>
        <translation>공동 챔피언: %1</translation>
    </message>
</context>
<context>
    <name>RecordsController</name>
    <message>
        <source>The records have been deleted.</source>
        <translation>기록을 삭제했습니다.</translation>
    </message>
</context>
<context>
    <name>RecordsFileDialog</name>
    <message>
        <source>Export records</source>
        <translation>기록 내보내기</translation>
    </message>
    <message>
        <source>Import records</source>
        <translation>기록 가져오기</translation>
    </message>
    <message>
        <source>Saved games (*.sqlite3)</source>
        <translation>게임 기록 (*.sqlite3)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>모든 파일 (*)</translation>
    </message>
    <message>
        <source>%1 exists. Replace it?</source>
        <translation>%1 파일이 이미 있습니다. 덮어쓰시겠습니까?</translation>
    </message>
</context>
<context>
    <name>RecordsPage</name>
    <message>
        <source>Records</source>
        <translation>기록</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>아직 기록이 없습니다</translation>
    </message>
    <message>
        <source>History</source>
        <translation>지난 게임</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>뒤로</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>돌아보기</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>이어 하기</translation>
    </message>
    <message>
        <source>Manage records</source>
        <translation>기록 관리</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>내보내기(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>가져오기(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Delete records…</source>
        <translation>기록 삭제(&amp;D)…</translation>
    </message>
    <message>
        <source>Games finished</source>
        <translation>끝낸 판 수</translation>
    </message>
    <message>
        <source>Parts of the records</source>
        <translation>기록 항목</translation>
    </message>
    <message>
        <source>Kind of game to list</source>
        <translation>표시할 게임 종류</translation>
    </message>
    <message>
        <source>Start a game</source>
        <translation>게임 시작하기</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>전체</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>일반 게임</translation>
    </message>
    <message>
        <source>Daily bridges</source>
        <translation>오늘의 다리</translation>
    </message>
    <message>
        <source>Party relay</source>
        <translation>여럿이 함께</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>연습</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>진행 중</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>달력</translation>
    </message>
    <message>
        <source>No games of this kind yet</source>
        <translation>해당하는 게임이 없습니다</translation>
    </message>
    <message>
        <source>Streak (best %1)</source>
        <translation>연속 기록 (최고 %1일)</translation>
    </message>
    <message>
        <source>Best with perfect memory</source>
        <translation>완벽한 기억 최고 기록</translation>
    </message>
    <message>
        <source>Every game is saved here as you play.
Cross a bridge without a slip to win your first medal.</source>
        <translation>모든 게임은 여기에 자동으로 저장됩니다.
기억 실수 없이 건너면 첫 메달을 받습니다.</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>실력</translation>
    </message>
    <message numerus="yes">
        <source>%Ln days</source>
        <translation>
            <numerusform>%Ln일</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Try %n columns</source>
        <translation>
            <numerusform>%n칸 도전</numerusform>
        </translation>
    </message>
    <message>
        <source>Memory rate this week</source>
        <translation>이번 주 기억률</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>연속 기록</translation>
    </message>
</context>
<context>
    <name>RemovalBox</name>
    <message>
        <source>Remove a friend</source>
        <translation>친구 삭제</translation>
    </message>
    <message numerus="yes">
        <source>%Ln results from %1 will be deleted.</source>
        <translation>
            <numerusform>%1의 결과 %Ln개를 삭제합니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete the damaged records too</source>
        <translation>손상된 기록 파일도 삭제</translation>
    </message>
    <message>
        <source>Remove</source>
        <comment>a friend</comment>
        <translation>삭제</translation>
    </message>
    <message>
        <source>They include what was posted from the same computer as %1.</source>
        <translation>같은 컴퓨터에서 %1 이름으로 올린 결과도 포함됩니다.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln results under the same name stay, since they may be someone else&apos;s.</source>
        <translation>
            <numerusform>이름은 같지만 다른 사람의 것일 수 있는 결과 %Ln개는 남습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pasting the chat again brings them back.</source>
        <translation>삭제한 결과는 대화를 다시 붙여 넣으면 돌아옵니다.</translation>
    </message>
    <message>
        <source>The name may also be in the damaged records that were set aside: %1</source>
        <translation>복구하고 남겨 둔 손상된 기록 파일에도 이름이 들어 있을 수 있습니다: %1</translation>
    </message>
</context>
<context>
    <name>ResultPanel</name>
    <message>
        <source>New game</source>
        <translation>새 게임</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>돌아보기</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>결과 복사</translation>
    </message>
    <message>
        <source>Outcome: success</source>
        <extracomment>With a space before the colon, unlike in the console: the requirements spell it so.</extracomment>
        <translation>게임 성공 여부 : 성공</translation>
    </message>
    <message>
        <source>Outcome: failure</source>
        <translation>게임 성공 여부 : 실패</translation>
    </message>
    <message>
        <source>Best distance: %1 of %2 columns</source>
        <translation>가장 멀리 건넌 기록은 %2칸 중 %1칸입니다.</translation>
    </message>
    <message>
        <source>Practice: it sets no record.</source>
        <translation>연습이라 기록에는 들어가지 않습니다.</translation>
    </message>
    <message>
        <source>Copied ✓</source>
        <translation>복사 완료 ✓</translation>
    </message>
    <message>
        <source>Perfect memory</source>
        <translation>완벽한 기억</translation>
    </message>
    <message>
        <source>My name</source>
        <translation>내 이름</translation>
    </message>
    <message>
        <source>Add and copy</source>
        <translation>넣고 다시 복사</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>순위</translation>
    </message>
    <message>
        <source>Friends</source>
        <translation>친구 순위</translation>
    </message>
    <message>
        <source>Code %1</source>
        <translation>코드 %1</translation>
    </message>
    <message>
        <source>All 18 medals!</source>
        <translation>메달 18개 완성!</translation>
    </message>
    <message>
        <source>First medal at %1 columns!</source>
        <translation>%1칸 첫 메달!</translation>
    </message>
    <message>
        <source>%1 days in a row!</source>
        <translation>%1일 연속 달성!</translation>
    </message>
    <message>
        <source>A past day (not in the streak)</source>
        <translation>지난 다리 성공 (연속 기록 제외)</translation>
    </message>
    <message>
        <source>You fell on the first column.</source>
        <translation>첫 칸에서 떨어졌습니다.</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>한 판 더</translation>
    </message>
    <message>
        <source>Add your name for friends to see?</source>
        <translation>친구들에게 보일 이름을 넣어 보세요.</translation>
    </message>
    <message>
        <source>Skip (Esc)</source>
        <translation>건너뛰기 (Esc)</translation>
    </message>
    <message>
        <source>Longer bridge</source>
        <translation>한 칸 더 길게</translation>
    </message>
    <message>
        <source>%1 ranks your friends&apos; results</source>
        <translation>%1로 친구 결과 붙여 넣기</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>참가자 바꾸기</translation>
    </message>
</context>
<context>
    <name>ReviewPage</name>
    <message>
        <source>Review</source>
        <translation>돌아보기</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>시도 목록</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>뒤로</translation>
    </message>
    <message>
        <source>Previous attempt</source>
        <translation>이전 시도</translation>
    </message>
    <message>
        <source>Next attempt</source>
        <translation>다음 시도</translation>
    </message>
</context>
<context>
    <name>RosterDialog</name>
    <message>
        <source>Pick the players</source>
        <translation>명단에서 고르기</translation>
    </message>
    <message>
        <source>Pasted list</source>
        <translation>붙여 넣은 명단</translation>
    </message>
    <message>
        <source>Split at every &amp;word</source>
        <translation>낱말마다 나누기(&amp;W)</translation>
    </message>
    <message>
        <source>Seat them</source>
        <translation>자리에 넣기</translation>
    </message>
    <message>
        <source>&amp;Clear all</source>
        <translation>모두 해제(&amp;C)</translation>
    </message>
    <message>
        <source>Pick at least one name.</source>
        <translation>이름을 하나 이상 선택해주세요.</translation>
    </message>
    <message>
        <source>Pick up to eight by a click, a drag or Space. Whoever is struck out is seated or has played today.</source>
        <translation>클릭이나 드래그, Space로 여덟 명까지 선택합니다. 줄이 그어진 이름은 자리에 있거나 오늘 참가한 사람입니다.</translation>
    </message>
    <message>
        <source>&amp;Add to empty seats</source>
        <translation>빈자리에 추가(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Replace everyone</source>
        <translation>모두 바꾸기(&amp;R)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Eight are picked already. Let some go first.</source>
        <translation>여덟 명까지 선택할 수 있습니다. 다른 칸을 먼저 해제해주세요.</translation>
    </message>
    <message numerus="yes">
        <source>%n picked</source>
        <translation>
            <numerusform>%n명 선택</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n empty seats</source>
        <translation>
            <numerusform>빈자리 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>No empty seat</source>
        <translation>빈자리 없음</translation>
    </message>
    <message>
        <source>Click names or an arrow. If a cell holds several, split it.</source>
        <translation>이름이나 화살표를 클릭해주세요. 한 칸에 여럿이면 낱말마다 나눠주세요.</translation>
    </message>
</context>
<context>
    <name>RosterModel</name>
    <message>
        <source>empty</source>
        <translation>빈칸</translation>
    </message>
    <message>
        <source>has had a turn</source>
        <translation>이미 참가함</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>%1열</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>%1행</translation>
    </message>
</context>
<context>
    <name>SeatEdit</name>
    <message>
        <source>Cu&amp;t</source>
        <translation>잘라내기(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>복사(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>붙여 넣기(&amp;P)</translation>
    </message>
</context>
<context>
    <name>SeatGrid</name>
    <message>
        <source>Name of player %1</source>
        <translation>참가자 %1 이름</translation>
    </message>
    <message>
        <source>Remove player %1</source>
        <translation>참가자 %1 삭제</translation>
    </message>
    <message>
        <source>Nobody was added, because a name would be seated twice.</source>
        <translation>이미 자리에 있거나 겹치는 이름이 있어 넣지 않았습니다.</translation>
    </message>
    <message>
        <source>Nobody was added.</source>
        <translation>아무도 넣지 않았습니다.</translation>
    </message>
    <message>
        <source>Players %1 and %2 have the same name. Add a letter or a digit.</source>
        <translation>%1번과 %2번 자리의 이름이 같습니다. 뒤에 숫자나 글자를 붙여주세요.</translation>
    </message>
</context>
<context>
    <name>SeatModel</name>
    <message>
        <source>Fell</source>
        <translation>추락</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>지금 차례</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>다음 차례</translation>
    </message>
    <message>
        <source>Seat %1</source>
        <translation>%1번 주자</translation>
    </message>
    <message numerus="yes">
        <source>%n falls</source>
        <translation>
            <numerusform>추락 %n회</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Share</name>
    <message>
        <source>Code: %1</source>
        <translation>코드: %1</translation>
    </message>
    <message>
        <source>After round %1: %2</source>
        <translation>%1라운드까지: %2</translation>
    </message>
    <message>
        <source>After the week</source>
        <translation>주간 마감 후</translation>
    </message>
</context>
<context>
    <name>SkillPanel</name>
    <message>
        <source>Memory rate by week</source>
        <translation>주별 기억률</translation>
    </message>
    <message>
        <source>Medals %1 / %2</source>
        <translation>메달 %1 / %2</translation>
    </message>
</context>
<context>
    <name>StartPage</name>
    <message>
        <source>Bridge length, 3 to 20</source>
        <translation>다리 길이, 3부터 20까지</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>시작</translation>
    </message>
    <message>
        <source>Start from a code</source>
        <translation>코드로 시작</translation>
    </message>
    <message>
        <source>Party relay</source>
        <translation>여럿이 함께</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>기록</translation>
    </message>
    <message>
        <source>3 to 20 columns</source>
        <translation>3~20칸</translation>
    </message>
    <message>
        <source>One tile in each pair breaks. Remember the way.</source>
        <translation>두 칸 중 하나는 깨집니다. 길을 기억해주세요.</translation>
    </message>
    <message>
        <source>Friends&apos; ranking</source>
        <translation>친구 순위</translation>
    </message>
    <message>
        <source>Resume the game</source>
        <translation>하던 게임 이어 하기</translation>
    </message>
</context>
<context>
    <name>StoreProblem</name>
    <message>
        <source>Games are not being saved. Saving resumes once this file can be written:</source>
        <translation>게임이 저장되지 않고 있습니다. 아래 파일에 쓸 수 있게 되면 다시 저장합니다.</translation>
    </message>
    <message>
        <source>Games are not being saved. This file is from a newer version and is left untouched:</source>
        <translation>게임이 저장되지 않고 있습니다. 아래 파일은 새 버전에서 만든 것이라 그대로 두었습니다.</translation>
    </message>
    <message>
        <source>The records were damaged. Their rescue is unfinished, and goes on at the next start. The old file:</source>
        <translation>손상된 기록 파일을 아직 복구하지 못했습니다. 다음에 실행할 때 이어서 합니다. 이전 파일은 아래에 있습니다.</translation>
    </message>
    <message numerus="yes">
        <source>The records were damaged. %Ln games could be rescued. The old file is kept here:</source>
        <translation>
            <numerusform>기록 파일이 손상되어, 읽을 수 있는 %Ln판을 복구했습니다. 이전 파일은 아래에 보관했습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>A fault in the game keeps it from reading or saving records. This file is left as it is:</source>
        <translation>게임의 오류로 기록을 읽거나 저장하지 못했습니다. 아래 파일은 그대로 두었습니다.</translation>
    </message>
    <message>
        <source>The records were damaged, and no game could be read. The old file is kept here:</source>
        <translation>기록 파일이 손상되어 게임을 읽지 못했습니다. 이전 파일은 아래에 보관했습니다.</translation>
    </message>
</context>
<context>
    <name>Texts</name>
    <message>
        <source>Bridge Crossing</source>
        <translation>다리 건너기</translation>
    </message>
    <message>
        <source>Welcome to Bridge Crossing.</source>
        <translation>다리 건너기 게임을 시작합니다.</translation>
    </message>
    <message>
        <source>Enter the length of the bridge.</source>
        <translation>다리의 길이를 입력해주세요.</translation>
    </message>
    <message>
        <source>Final result</source>
        <translation>최종 게임 결과</translation>
    </message>
    <message>
        <source>Would you like to try again? (retry: R, quit: Q)</source>
        <translation>게임을 다시 시도할지 여부를 입력해주세요. (재시도: R, 종료: Q)</translation>
    </message>
    <message>
        <source>Choose the tile to step on. (up: U, down: D)</source>
        <translation>이동할 칸을 선택해주세요. (위: U, 아래: D)</translation>
    </message>
    <message>
        <source>Total attempts: %1</source>
        <translation>총 시도한 횟수: %1</translation>
    </message>
    <message>
        <source>Slips %1</source>
        <translation>기억 실수 %1</translation>
    </message>
    <message>
        <source>Attempt %1</source>
        <translation>%1차 시도</translation>
    </message>
    <message>
        <source>%1 of %2 crossed</source>
        <translation>%1 / %2칸</translation>
    </message>
    <message>
        <source>Bad luck %1</source>
        <translation>불운 %1</translation>
    </message>
    <message>
        <source>Crossed on attempt %1</source>
        <extracomment>Pasted results are read by these words. See model/text/chat.cpp.</extracomment>
        <translation>%1번 만에 성공</translation>
    </message>
    <message>
        <source>Gave up on attempt %1</source>
        <translation>%1번 도전 후 포기</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>연습</translation>
    </message>
    <message>
        <source>Party relay</source>
        <translation>여럿이 함께</translation>
    </message>
    <message>
        <source>Winner: %1</source>
        <translation>우승: %1</translation>
    </message>
    <message>
        <source>%1-day streak</source>
        <translation>%1일 연속</translation>
    </message>
    <message>
        <source>MMM d</source>
        <extracomment>Formats for QLocale::toString().</extracomment>
        <translation>M월 d일</translation>
    </message>
    <message>
        <source>MMM d, yyyy</source>
        <translation>yyyy년 M월 d일</translation>
    </message>
    <message>
        <source>Bridge of %1</source>
        <translation>%1의 다리</translation>
    </message>
    <message>
        <source>Yesterday %1</source>
        <translation>어제 %1</translation>
    </message>
    <message>
        <source>Today %1</source>
        <translation>오늘 %1</translation>
    </message>
    <message>
        <source>Tomorrow %1</source>
        <translation>내일 %1</translation>
    </message>
    <message>
        <source>Memory rate %1 (%2/%3)</source>
        <translation>기억률 %1 (%2/%3)</translation>
    </message>
    <message>
        <source>Crossed on the first attempt</source>
        <translation>한 번에 성공</translation>
    </message>
    <message>
        <source>en_US</source>
        <extracomment>The locale in which this language writes its dates and numbers.</extracomment>
        <translation>ko_KR</translation>
    </message>
    <message numerus="yes">
        <source>Next medal: %n columns</source>
        <translation>
            <numerusform>다음 메달은 %n칸</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n columns</source>
        <translation>
            <numerusform>%n칸</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n wins</source>
        <translation>
            <numerusform>%n승</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TurnBanner</name>
    <message>
        <source>%1&apos;s turn!</source>
        <translation>%1 차례!</translation>
    </message>
    <message>
        <source>%1 fell! Next: %2</source>
        <translation>%1 추락! 다음은 %2</translation>
    </message>
    <message>
        <source>No winner</source>
        <translation>우승자 없음</translation>
    </message>
</context>
<context>
    <name>UnsavedBox</name>
    <message>
        <source>Games not saved</source>
        <translation>저장하지 못한 게임</translation>
    </message>
    <message>
        <source>If you wait, the window closes as soon as they are saved. Or export them to a file, and import that later.</source>
        <translation>기다리면 저장되는 대로 창을 닫습니다. 파일로 내보냈다가 나중에 가져올 수도 있습니다.</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>기다리기</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>내보내기…</translation>
    </message>
    <message>
        <source>Discard and close</source>
        <translation>버리고 닫기</translation>
    </message>
    <message numerus="yes">
        <source>%Ln games could not be saved yet.</source>
        <translation>
            <numerusform>아직 저장하지 못한 게임이 %Ln판 있습니다.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WeekRateModel</name>
    <message>
        <source>No games</source>
        <translation>기록 없음</translation>
    </message>
    <message>
        <source>Too few</source>
        <translation>기록 부족</translation>
    </message>
    <message>
        <source>M/d</source>
        <translation>M/d</translation>
    </message>
</context>
<context>
    <name>WorkBar</name>
    <message>
        <source>Progress</source>
        <translation>진행률</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>잠시 기다려주세요…</translation>
    </message>
    <message>
        <source>Upgrading the records for this version…</source>
        <translation>기록을 새 버전에 맞게 바꾸고 있습니다…</translation>
    </message>
</context>
</TS>
