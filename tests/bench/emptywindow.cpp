// The floor for start-up: a Qt window of the game's size that shows one line of Korean.

#include <QApplication>
#include <QLabel>

int main(int argc, char *argv[])
{
    const QApplication application(argc, argv);
    QLabel label("다리 건너기 게임을 시작합니다.");
    label.setAlignment(Qt::AlignTop);
    label.resize(960, 600);
    label.show();
    return QApplication::exec();
}
