#include "app/desktop/system.h"

#include <QFile>
#include <QRgb>

#include <atomic>
#include <cstring>
#include <qt_windows.h>
#include <thread>

#include <mmsystem.h> // After windows.h.

namespace {

// Where scripts/sounds.py puts these in a WAV file.
constexpr qsizetype wavFormatAt = 20;
constexpr qsizetype wavSamplesAt = 44;

std::atomic<int> silenceCount = 0;

/// Each sound opens the device for itself, and Windows mixes them. PlaySound() has one voice, so
/// each sound would cut off the last with a click.
void playAsOneVoice(QByteArray wav, int silencesBefore)
{
    WAVEFORMATEX format = {};
    std::memcpy(&format, wav.constData() + wavFormatAt, sizeof(PCMWAVEFORMAT));
    HWAVEOUT device = nullptr;
    if (waveOutOpen(&device, WAVE_MAPPER, &format, 0, 0, CALLBACK_NULL) != MMSYSERR_NOERROR)
        return;
    WAVEHDR samples = {};
    samples.lpData = wav.data() + wavSamplesAt;
    samples.dwBufferLength = static_cast<DWORD>(wav.size() - wavSamplesAt);
    waveOutPrepareHeader(device, &samples, sizeof samples);
    waveOutWrite(device, &samples, sizeof samples);
    // No sound lasts four seconds, so a device that has not finished by then has stalled.
    for (int waited = 0;
         waited < 4000 && (samples.dwFlags & WHDR_DONE) == 0 && silenceCount == silencesBefore;
         waited += 20)
        Sleep(20);
    waveOutReset(device);
    waveOutUnprepareHeader(device, &samples, sizeof samples);
    waveOutClose(device);
}

QRgb systemColor(int which)
{
    const COLORREF color = GetSysColor(which);
    return qRgb(GetRValue(color), GetGValue(color), GetBValue(color));
}

} // namespace

void System::playSound(const QString &file)
{
    if (QFile wav(file); wav.size() > wavSamplesAt && wav.open(QIODevice::ReadOnly))
        std::thread(playAsOneVoice, wav.readAll(), silenceCount.load()).detach();
}

void System::silence()
{
    ++silenceCount;
}

void System::askForPreferences(QObject * /*context*/,
                               const std::function<void(const DesktopPreferences &)> &then)
{
    BOOL animates = TRUE;
    SystemParametersInfoW(SPI_GETCLIENTAREAANIMATION, 0, &animates, 0);
    HIGHCONTRASTW contrast = {};
    contrast.cbSize = sizeof contrast;
    SystemParametersInfoW(SPI_GETHIGHCONTRAST, sizeof contrast, &contrast, 0);
    then({.reducesMotion = animates == FALSE,
          .wantsContrast = (contrast.dwFlags & HCF_HIGHCONTRASTON) != 0,
          .groundAndText = std::pair(systemColor(COLOR_WINDOW), systemColor(COLOR_WINDOWTEXT))});
}
