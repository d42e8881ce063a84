#include "views/input/pastes.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QWidget>

namespace {

class PasteWatcher : public QObject
{
public:
    PasteWatcher(QWidget *field, PasteKind mostItTakes, QAction *paste)
        : QObject(field)
        , m_mostItTakes(mostItTakes)
        , m_paste(paste)
    {
    }

    bool eventFilter(QObject * /*watched*/, QEvent *event) override
    {
        if (event->type() != QEvent::KeyPress
            || !static_cast<QKeyEvent *>(event)->matches(QKeySequence::Paste))
            return false;
        const PasteKind kind = Input::kindOf(QGuiApplication::clipboard()->text());
        if (kind != PasteKind::Nothing && kind <= m_mostItTakes)
            return false;
        m_paste->trigger();
        return true;
    }

private:
    PasteKind m_mostItTakes;
    QAction *m_paste;
};

} // namespace

void passOnPastes(QWidget *field, PasteKind mostItTakes, QAction *paste)
{
    field->installEventFilter(new PasteWatcher(field, mostItTakes, paste));
}
