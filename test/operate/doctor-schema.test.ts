import { examine } from '@readback/engine';
import { migrate, startReadback } from 'readback';
import { expect, inject, onTestFinished, test } from 'vitest';
import { describeModes } from '../support/modes.ts';
import { createDatabase } from '../support/servers.ts';
import { takeStorage } from '../support/storage.ts';

describeModes(
  'the schema',
  (mode) => {
    test('is made once when many migrate together, and none of them fails', async () => {
      const databaseUrl = await createDatabase(inject('servers').postgresUrl);

      const applied = await Promise.all(Array.from({ length: 8 }, () => migrate({ databaseUrl })));

      expect(applied.flat()).toEqual(['0001-initial']);
      expect((await examine({ databaseUrl })).checks).toContainEqual(
        expect.objectContaining({ name: 'schema', status: 'ok' }),
      );
    });

    test('of a newer version is refused by a process, by migrate and by the doctor', async () => {
      const { options, sql, release } = await takeStorage(mode);
      onTestFinished(async () => {
        await sql("delete from readback.kysely_migration where name = '9999-later'");
        await release();
      });
      await sql("insert into readback.kysely_migration values ('9999-later', now())");

      const newer = 'migrated by a newer version';
      await expect(startReadback({ agents: [] }, options)).rejects.toThrow(newer);
      await expect(migrate(options)).rejects.toThrow(newer);
      const failed = (await examine(options)).checks.filter(({ status }) => status === 'fail');
      expect(failed).toMatchObject([{ name: 'schema', summary: expect.stringContaining(newer) }]);
    });
  },
  ['postgres'],
);
