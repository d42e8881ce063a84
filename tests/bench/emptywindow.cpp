// The floor: a Qt window of the game's size with one line of Korean, which each key changes.

#include <QApplication>
#include <QLabel>

namespace {

class Line : public QLabel
{
public:
    using QLabel::QLabel;

protected:
    void keyPressEvent(QKeyEvent * /*event*/) override
    {
        setText(text().sliced(1) + text().front());
    }
};

} // namespace

int main(int argc, char *argv[])
{
    const QApplication application(argc, argv);
    Line line("다리 건너기 게임을 시작합니다.");
    line.setAlignment(Qt::AlignTop);
    line.resize(960, 600);
    line.show();
    return QApplication::exec();
}
